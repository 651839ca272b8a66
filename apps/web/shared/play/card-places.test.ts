import { expect, it } from "vitest";
import { layOut } from "@/kits/cards/board/stage/layout";
import { placesOf } from "./card-places";

const drawn = (places) => places.map(({ choice, row, column }) => `${choice}@${row}${column}`);
const at = (choice, left, top) => ({ choice, box: { left, top, width: 100, height: 100 } });

it("puts a card that is centred under two between them", () => {
  expect(drawn(placesOf([at(0, 0, 0), at(1, 124, 0.4), at(2, 62, 124)]))).toEqual([
    "0@00",
    "1@02",
    "2@11",
  ]);
});

it("finds SET's rows and columns on any table, in either direction", () => {
  for (const [width, height] of [
    [1200, 500],
    [360, 480],
    [700, 700],
  ]) {
    for (const rightToLeft of [false, true]) {
      const { slots } = layOut({ width, height, rightToLeft, cardSize: "medium" }, 12, 0);
      const last = Math.max(...slots.map(({ column }) => column));
      const cards = slots.map(({ x, y, ...size }, choice) => ({
        choice,
        box: { ...size, left: x, top: y },
      }));
      const expected = slots.map(({ row, column }, choice) => ({
        choice,
        row,
        column: rightToLeft ? last - column : column,
      }));
      expect(drawn(placesOf(cards)).toSorted()).toEqual(drawn(expected).toSorted());
    }
  }
});
