import { describe, expect, test } from "vitest";
import { layOut, rowsOf, SIZES } from "./layout";

const space = (width, height, rest = {}) => ({
  width,
  height,
  cardSize: "medium",
  rightToLeft: false,
  ...rest,
});
const [LAPTOP, PHONE] = [space(1366, 640), space(390, 700)];
const SPACES = [LAPTOP, PHONE, space(1024, 640), space(844, 290), space(600, 600), space(320, 420)];
const cells = (within, count) =>
  layOut(within, count, 0).slots.map(({ row, column }) => [row, column]);

test("twelve cards lie four by three on a laptop and in three columns on a phone", () => {
  expect(cells(LAPTOP, 12).at(-1)).toEqual([2, 3]);
  expect(cells(PHONE, 12).at(-1)).toEqual([3, 2]);
});

test("cards stand upright on a phone for as long as that makes them larger", () => {
  const isUpright = (within, count) => {
    const [{ width, height }] = layOut(within, count, 0).slots;
    return height > width;
  };
  expect([isUpright(PHONE, 12), isUpright(PHONE, 21), isUpright(LAPTOP, 12)]).toEqual([
    true,
    false,
    false,
  ]);
});

test("right to left, the first card is on the right", () => {
  const [first] = layOut(LAPTOP, 12, 0).slots;
  expect(layOut({ ...LAPTOP, rightToLeft: true }, 12, 0).slots[0].x).toBeCloseTo(1366 - first.x);
});

describe.each(SPACES)("in $width by $height", (within) => {
  test("every card keeps its row and column as the board grows", () => {
    for (const count of [9, 12, 15, 18]) {
      expect(cells(within, 21).slice(0, count)).toEqual(cells(within, count));
    }
  });

  test.each([0, 2])("with %i given, no card of any board overlaps another or the edge", (given) => {
    for (let count = 0; count <= 21; count++) {
      const { slots, claim } = layOut({ ...within, cardSize: "large" }, count, given);
      const places = [...slots, ...claim];
      const faults = places.filter(
        (a) =>
          Math.abs(a.x - within.width / 2) > (within.width - a.width) / 2 ||
          Math.abs(a.y - within.height / 2) > (within.height - a.height) / 2 ||
          places.some(
            (b) => a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height,
          ),
      );
      expect([slots.length, faults]).toEqual([count, []]);
    }
  });

  test("each size has larger symbols than the last, even with 21 cards", () => {
    const [small, medium, large] = Object.entries(SIZES).map(
      ([cardSize, { symbols }]) => symbols * layOut({ ...within, cardSize }, 21, 0).slots[0].width,
    );
    expect(Math.min(medium / small, large / medium)).toBeGreaterThan(1.05);
  });
});

test("the rows list the slots as they are seen, however they were dealt", () => {
  expect(rowsOf(layOut(LAPTOP, 12, 0))[0]).toEqual([0, 3, 6, 9]);
  expect(rowsOf(layOut(PHONE, 12, 0))[0]).toEqual([0, 1, 2]);
  for (const within of SPACES) {
    for (let count = 3; count <= 12; count++) {
      const layout = layOut(within, count, 0);
      const seen = [...layout.slots.entries()].sort(([, a], [, b]) => a.y - b.y || a.x - b.x);
      expect(rowsOf(layout).flat()).toEqual(seen.map(([slot]) => slot));
    }
  }
});
