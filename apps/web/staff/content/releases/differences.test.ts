import { expect, it } from "vitest";
import { differencesBetween } from "./differences";

const exemplar = (name, role) => ({ asset_key: `cup_${name}`, role, also_shows: [] });
const release = (files, brief, strings) => ({
  kind: "concept",
  key: "cup",
  checksum: "",
  files,
  documents: { "game-briefs.json": brief, "locales/en/strings.json": strings },
});

const before = release(
  { "images/cup_a.svg": "drawing", "images/cup_b.svg": "same" },
  { category: "home", exemplars: [exemplar("a", "isolated"), exemplar("b", "variation")] },
  { "cup.label": "cup", "cup.use.given": "Here." },
);

it("finds nothing between a release and itself", () => {
  expect(Object.values(differencesBetween(before, before)).flat()).toEqual([]);
});

it("lines up what was changed, added and removed, part by part", () => {
  const after = release(
    { "images/cup_a.webp": "photo", "images/cup_b.svg": "same", "audio/en/cup.label.mp3": "said" },
    { category: "home", exemplars: [exemplar("b", "viewpoint"), exemplar("a", "isolated")] },
    { "cup.label": "mug" },
  );
  expect(differencesBetween(before, after)).toEqual({
    pictures: [{ name: "cup_a", before: "drawing", after: "photo" }],
    strings: [
      { name: "en/cup.label", before: "cup", after: "mug" },
      { name: "en/cup.use.given", before: "Here." },
    ],
    recordings: [{ name: "en/cup.label", after: "said" }],
    settings: [
      { name: "exemplars", before: "cup_a, cup_b", after: "cup_b, cup_a" },
      { name: "exemplars › cup b › role", before: "variation", after: "viewpoint" },
    ],
    files: [],
  });
});
