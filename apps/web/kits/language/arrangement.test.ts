import { describe, expect, test } from "vitest";
import { stageOf } from "@/shared/fit/frame-layout";
import { pageIn } from "@/shared/fit/page";
import { VIEWPORTS } from "@/shared/fit/test-viewports";
import { arrange, LEAST_CARD_PX } from "./arrangement";

const NEEDS = { method: "direct", textScale: 100, largeCards: false };
const stageIn = (viewport, changes) =>
  stageOf(pageIn(viewport, { ...NEEDS, ...changes }), changes.method === "supporter");

const piecesOf = (cards, picture, method) => ({
  cards,
  picture,
  refusal: picture === "scene" && method !== "aac",
  keys: method === "aac" ? cards + 1 : 0,
  own: null,
});

describe.each(["direct", "aac", "supporter", "dwell"])("under %s", (method) => {
  test("every deal fits every screen at a usable size, but for gaze on a phone", () => {
    const least = method === "dwell" ? 96 : LEAST_CARD_PX;
    const faults = VIEWPORTS.flatMap((viewport) =>
      [100, 200].flatMap((textScale) =>
        ["none", "reference", "scene"].flatMap((picture) =>
          [2, 3, 4].flatMap((cards) => {
            const stage = stageIn(viewport, { method, textScale });
            const card = arrange(piecesOf(cards, picture, method), stage)?.card;
            const phone = viewport.width * viewport.height < 400_000;
            const sound = card === undefined ? method === "dwell" && phone : card >= least;
            return sound ? [] : JSON.stringify({ viewport, textScale, picture, cards, card });
          }),
        ),
      ),
    );
    expect(faults).toEqual([]);
  });
});

test("gaze is refused cards that a finger could still use", () => {
  const stage = { ...stageIn({ width: 360, height: 510 }, {}), width: 344, height: 120 };
  const pieces = piecesOf(4, "none", "direct");
  expect(arrange(pieces, stage).card).toBeLessThan(96);
  expect(arrange(pieces, { ...stage, method: "dwell" })).toBeNull();
});

test("larger text is given more room where the cards can spare it", () => {
  const [usual, large] = [100, 200].map(
    (textScale) =>
      arrange(piecesOf(2, "scene", "direct"), stageIn({ width: 390, height: 664 }, { textScale }))
        .instruction,
  );
  expect(large).toBeGreaterThan(1.5 * usual);
});

test("large cards are never smaller, and are larger where there is room", () => {
  const gain = (viewport, pieces) =>
    arrange(pieces, stageIn(viewport, { largeCards: true })).card -
    arrange(pieces, stageIn(viewport, {})).card;
  const gains = VIEWPORTS.flatMap((viewport) =>
    ["none", "reference", "scene"].map((picture) => gain(viewport, piecesOf(3, picture, "direct"))),
  );
  expect(Math.min(...gains)).toBe(0);
  const pair = piecesOf(2, "none", "direct");
  expect(gain({ width: 1366, height: 768 }, pair)).toBeGreaterThan(50);
  expect(gain({ width: 390, height: 844 }, pair)).toBeGreaterThan(50);
});
