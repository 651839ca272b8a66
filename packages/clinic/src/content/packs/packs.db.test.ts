import { randomBytes } from "node:crypto";
import { strFromU8, unzipSync, zipSync } from "fflate";
import Papa from "papaparse";
import sharp from "sharp";
import { afterAll, expect, it } from "vitest";
import { backendOf } from "../../auth/actor";
import { readContentFile } from "../../learners/own-content/photos";
import { openTestWorld } from "../../testing";
import { readGamesList } from "../folder/content-folder";
import { readLibrary } from "../library";
import { newestReleases } from "../releases";
import { exportPack } from "./export";
import { importPack, previewPack } from "./import";

const world = await openTestWorld();
afterAll(world.close);
const { db } = backendOf(world.service.operator);
const { admin: source } = await world.addClinic();
const newAdmin = async () => (await world.addClinic()).admin;

async function exported(admin, input = {}) {
  const chunks = [];
  for await (const chunk of (await exportPack(admin, input)).chunks) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** As text, by path. */
const unpacked = async (input) =>
  Object.fromEntries(
    Object.entries(unzipSync(await exported(source, input))).map(([path, bytes]) => [
      path,
      strFromU8(bytes),
    ]),
  );
const mapped = (files, change) =>
  Object.fromEntries(Object.entries(files).flatMap((file) => [change(...file)].filter(Boolean)));
const zipOf = (files) => zipSync(mapped(files, (path, content) => [path, Buffer.from(content)]));
const without = (files, part) =>
  mapped(files, (path, text) => !path.includes(part) && [path, text]);
const newest = async (admin, key) =>
  (await newestReleases(db, admin)).all.find((one) => one.key === key);
const stored = () => Promise.all([db.release.count(), db.blob.count()]);

const MILK = await unpacked({ kind: "concept", key: "milk" });
const LIST = "cocoa/games-list.csv";
const PICTURE = "cocoa/images/cocoa_isolated_01.svg";
/** A concept that no clinic has. Its checksums are still milk's. */
const COCOA = mapped(MILK, (...file) => file.map((text) => text.replaceAll("milk", "cocoa")));

it("finds all shipped content unchanged after a round trip", async () => {
  const { entries, strays } = await previewPack(source, await exported(source));
  const { all } = await newestReleases(db, source);
  expect(entries.map(({ checksum }) => checksum)).toEqual(all.map(({ checksum }) => checksum));
  expect(
    entries.filter(
      ({ effect, problems, notes }) => effect !== "unchanged" || problems.length + notes.length > 0,
    ),
  ).toEqual([]);
  expect(strays).toEqual([]);
});

it("stores each long recording byte for byte", async () => {
  const admin = await newAdmin();
  const clips = [500_000, 1_234_567].map((length) =>
    Buffer.concat([Buffer.from("RIFF\0\0\0\0WAVEfmt "), randomBytes(length - 16)]),
  );
  const paths = ["cocoa/audio/en/cocoa.label.wav", "cocoa/audio/es/cocoa.label.wav"];
  await importPack(admin, zipOf({ ...COCOA, [paths[0]]: clips[0], [paths[1]]: clips[1] }));
  const files = unzipSync(await exported(admin, { kind: "concept", key: "cocoa" }));
  expect(paths.map((path, at) => clips[at].equals(files[path]))).toEqual([true, true]);
});

it("notes English that has changed without its translations", async () => {
  const path = "milk/locales/en/strings.json";
  const pack = zipOf({ ...MILK, [path]: MILK[path].replace("Here is your milk.", "Drink up.") });
  const [{ notes }] = (await previewPack(source, pack)).entries;
  expect(notes.find(({ code }) => code === "stale_translations").items.toSorted()).toEqual([
    "ar",
    "es",
  ]);
});

it("carries a clinic's own concept to another with the same checksums, and strips its photographs", async () => {
  const [here, there] = [await newAdmin(), await newAdmin()];
  const photo = await sharp({ create: { width: 40, height: 40, channels: 3, background: "red" } })
    .withExif({ IFD3: { GPSLatitude: "51/1 30/1 0/1" } })
    .jpeg()
    .toBuffer();
  const pack = zipOf({
    ...without(COCOA, PICTURE),
    "cocoa/game-briefs.json": COCOA["cocoa/game-briefs.json"].replace(
      "isolated_01.svg",
      "isolated_01.jpg",
    ),
    "cocoa/images/cocoa_isolated_01.jpg": photo,
    "cocoa/audio/en/cocoa.label.wav": "RIFF....WAVEfmt ",
  });
  expect((await previewPack(here, pack)).entries[0].notes).toContainEqual({
    code: "stripped",
    items: ["images/cocoa_isolated_01.jpg"],
  });
  await importPack(here, pack);
  expect(await newest(there, "cocoa")).toBeUndefined();

  const carried = await exported(here, { kind: "concept", key: "cocoa" });
  expect((await previewPack(there, carried)).entries).toMatchObject([{ effect: "new", notes: [] }]);
  await importPack(there, carried);
  const { checksum, files } = await newest(there, "cocoa");
  expect(await newest(here, "cocoa")).toMatchObject({ checksum, files });
  expect(Object.keys(files)).toContain("audio/en/cocoa.label.wav");
  const { bytes } = await readContentFile(there, files["images/cocoa_isolated_01.jpg"]);
  expect((await sharp(bytes).metadata()).exif).toBeUndefined();
  expect((await readLibrary(there)).concepts.find(({ key }) => key === "cocoa").problems).toEqual(
    [],
  );
  expect(await importPack(there, carried)).toEqual({ published: [] });
});

it.each(
  Object.entries({
    "without a folder": (path) => path.replace("milk/", ""),
    "in a renamed and wrapped folder": (path) => path.replace("milk/", "Shared/Milk (2)/"),
    "with backslashes": (path) => path.replaceAll("/", "\\"),
  }),
)("reads a pack zipped %s", async (_how, move) => {
  const litter = { "__MACOSX/milk/._game-briefs.json": "x", "milk/images/.DS_Store": "x" };
  const pack = zipOf(mapped({ ...MILK, ...litter }, (path, text) => [move(path), text]));
  expect(await previewPack(source, pack)).toMatchObject({
    entries: [{ key: "milk", effect: "unchanged", notes: [] }],
    strays: [],
  });
});

it("accounts for stale or missing checksums, and for files that it leaves out", async () => {
  const strings = "locales/en/strings.json";
  const edited = {
    ...MILK,
    [`milk/${strings}`]: `${MILK[`milk/${strings}`]}\n`,
    "milk/run.html": "x",
    "README.md": "x",
  };
  expect(await previewPack(source, zipOf(edited))).toMatchObject({
    entries: [
      {
        effect: "update",
        notes: [
          { code: "edited", items: [strings] },
          { code: "ignored", items: ["run.html"] },
        ],
      },
    ],
    strays: ["README.md"],
  });
  const { entries } = await previewPack(source, zipOf(without(MILK, "checksums.json")));
  expect(entries).toMatchObject([{ effect: "unchanged", notes: [{ code: "unsealed" }] }]);
});

it("reads games-list.csv after a spreadsheet has saved it, and takes no sign-off from it", async () => {
  const rows = Papa.parse(
    COCOA[LIST]
      .replaceAll("unreviewed", "approved")
      .replaceAll("Playpath maintainers", "Peña; Åsa"),
  ).data;
  const saves = [
    Buffer.from(`sep=;\r\n${Papa.unparse(rows, { delimiter: ";" })}`, "latin1"),
    Buffer.from(`\ufeff${Papa.unparse([["Games"], [], ...rows], { delimiter: "\t" })}`, "utf16le"),
  ];
  for (const saved of saves) {
    expect(readGamesList(saved).value).toEqual(
      ["find", "match", "discriminate", "use", "novel"].map((game) => ({
        game_key: `cocoa_${game}`,
        owner: "Peña; Åsa",
        review_status: "approved",
      })),
    );
  }

  const admin = await newAdmin();
  const pack = zipOf({ ...COCOA, [LIST]: saves[0] });
  expect((await previewPack(admin, pack)).entries[0].notes.at(-1)).toEqual({
    code: "listed",
    items: ["approved (Peña; Åsa)"],
  });
  await importPack(admin, pack);
  expect(
    (await readLibrary(admin)).concepts.find(({ key }) => key === "cocoa").missingSignOffs,
  ).toHaveLength(6);
});

const SPANISH = await unpacked({ kind: "locale", key: "es" });
const FRENCH = mapped(
  SPANISH,
  (path, text) => path.startsWith("locales/") && [path.replace("/es/", "/fr/"), text],
);
const SOUND = mapped(MILK, (...file) => file.map((text) => text.replaceAll("milk", "broth")));
const BRIEF = "milk/game-briefs.json";
const milkBeside = (unrelated) => ({
  ...MILK,
  [BRIEF]: JSON.stringify({
    ...JSON.parse(MILK[BRIEF]),
    distractors: { unrelated, same_category: [] },
  }),
});

it.each([
  ["not a zip", Buffer.from("text")],
  ["cut short", zipOf(COCOA).subarray(0, 5000)],
  ["leads outside", zipOf({ ...COCOA, "cocoa/../../x.json": "{}" })],
  [
    "more than 5,000 entries",
    zipOf(Object.fromEntries(Array.from({ length: 5001 }, (_, at) => [`f${at}`, ""]))),
  ],
  ["more than 200 MB", claiming(201e6, Buffer.from(zipOf(COCOA)))],
  ["holds another zip", zipOf({ "pack.zip": "x" })],
  ...Object.entries({
    "cocoa/game-briefs.json: is missing": without(COCOA, "game-briefs"),
    "cocoa/game-briefs.json: is not JSON": { ...COCOA, "cocoa/game-briefs.json": "{" },
    [`${PICTURE}: is missing`]: without(COCOA, PICTURE),
    [`${PICTURE}: holds script`]: {
      ...COCOA,
      [PICTURE]: COCOA[PICTURE].replace("<defs>", "<script/><defs>"),
    },
    "cocoa/locales/en/strings.json: is missing": without(COCOA, "/en/"),
    "milk: lacks locales/es/strings.json": without(MILK, "/es/"),
    "milk: has too few unrelated": milkBeside(["car"]),
    "milk: shows unicorn": milkBeside(["unicorn"]),
    "cocoa: its unfamiliar picture": {
      ...COCOA,
      [PICTURE]: COCOA["cocoa/images/cocoa_unfamiliar_01.svg"],
    },
    "broth: is in both": mapped(SOUND, (path, text) => [`copy/${path}`, text]),
    "fr/live.json: the string": { ...FRENCH, "locales/fr/live.json": "{}" },
  }).map(([cause, files]) => [cause, zipOf({ ...SOUND, ...files })]),
])("refuses a pack, and keeps nothing of it: %s", async (cause, pack) => {
  const before = await stored();
  await expect(importPack(source, pack)).rejects.toMatchObject({
    code: "invalid",
    message: expect.stringContaining(cause),
  });
  expect(await stored()).toEqual(before);
});

function claiming(bytes, zip) {
  zip.writeUInt32LE(bytes, zip.lastIndexOf("PK\x01\x02") + 24);
  return zip;
}

it("imports a language, and leaves out what it is told to", async () => {
  const admin = await newAdmin();
  const pack = zipOf({ ...FRENCH, ...SOUND, ...without(COCOA, PICTURE) });
  const { published } = await importPack(admin, pack, ["concept/cocoa"]);
  expect(published.map(({ key }) => key)).toEqual(["fr", "broth"]);
});
