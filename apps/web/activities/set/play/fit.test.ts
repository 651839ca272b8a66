import { LADDER } from "@playpath/game-core/set";
import { expect, test } from "vitest";
import { tableHolds } from "@/kits/cards/guidance/fit";
import { stageOf } from "@/shared/fit/frame-layout";
import { pageIn } from "@/shared/fit/page";
import { VIEWPORTS } from "@/shared/fit/test-viewports";
import { fits } from "./fit";

const viewOn = ({ task, cards }) => ({
  hasHints: true,
  opponent: null,
  penalty: "none",
  timeLimitMs: null,
  puzzle: { cards: Array(cards), given: Array(task === "third" ? 2 : 0) },
});

/** The screens on which some rung does not fit. */
const refused = (method) =>
  VIEWPORTS.filter((viewport) =>
    [100, 200].some((textScale) => {
      const page = pageIn(viewport, { method, textScale, largeCards: false });
      return LADDER.some((rung) => !fits(viewOn(rung), stageOf(page, method === "supporter")));
    }),
  );

test("every rung fits every screen for a finger or a switch", () => {
  expect(refused("direct")).toEqual([]);
});

test("with the supporter's panel open, only the smallest phones are refused", () => {
  expect(refused("supporter").filter(({ width, height }) => width * height > 250_000)).toEqual([]);
});

test("gaze is refused only on a screen smaller than a tablet's", () => {
  expect(refused("dwell").filter(({ width, height }) => width * height > 680_000)).toEqual([]);
});

test("a table that holds twelve cards may not hold them once it has grown", () => {
  const page = pageIn({ width: 360, height: 510 }, { method: "direct", textScale: 100 });
  const holds = (cards) => tableHolds({ width: 344, height: 300 }, cards, 0, page);
  expect([12, 15, 21].map(holds)).toEqual([true, true, false]);
});
