import { expect, test } from "vitest";
import { arrange, GAP_PX, leastHeight, refusalBeside, TARGET_PX } from "./arrangement";

const tables = [343, 358, 504, 720, 976, 1318].flatMap((width) =>
  [0, 250, 480, 900].flatMap((height) =>
    [1, 2, 3, 4].flatMap((cards) =>
      ["nothing", "reference", "scene"].flatMap((above) =>
        [false, true].map((large) => ({
          width,
          height,
          cards,
          above,
          large,
          refusal: above === "scene",
        })),
      ),
    ),
  ),
);

test("cards and the picture above them are never under 96 px, and fit the room given", () => {
  for (const table of tables) {
    const { card, columns, aboveHeight } = arrange(table);
    const beside = refusalBeside(table);
    const rows = Array(Math.ceil(table.cards / columns)).fill(card);
    if (table.above !== "nothing") rows.push(aboveHeight);
    if (table.refusal && !beside) rows.push(TARGET_PX);
    const where = JSON.stringify(table);
    expect(Math.min(...rows), where).toBeGreaterThanOrEqual(TARGET_PX);
    expect(
      rows.reduce((sum, row) => sum + GAP_PX + row),
      where,
    ).toBeLessThanOrEqual(Math.max(table.height, leastHeight(table)));
    expect((columns + Number(beside)) * (card + GAP_PX) - GAP_PX, where).toBeLessThanOrEqual(
      table.width,
    );
  }
});

test("large cards are never smaller, and are larger where there is room", () => {
  const gain = (table) =>
    arrange({ ...table, large: true }).card - arrange({ ...table, large: false }).card;
  expect(Math.min(...tables.map(gain))).toBe(0);
  const pair = { height: 480, cards: 2, above: "nothing", refusal: false };
  expect(gain({ ...pair, width: 1318 })).toBeGreaterThan(50);
  expect(gain({ ...pair, width: 358 })).toBeGreaterThan(50);
});
