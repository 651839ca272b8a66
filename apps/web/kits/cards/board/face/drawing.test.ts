import { readFileSync } from "node:fs";
import { VALUES } from "@playpath/game-core/cards";
import { expect, test } from "vitest";
import { labelMarks, ribbonMarks } from "./drawing";

const css = readFileSync(
  new URL("../../../../../../packages/ui/src/tokens.css", import.meta.url),
  "utf8",
);

/** For linear RGB: typical sight, then Machado, Oliveira and Fernandes (2009) at full severity. */
const SIGHTS = {
  typical: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ],
  protanopia: [
    [0.152, 1.053, -0.205],
    [0.115, 0.786, 0.099],
    [-0.004, -0.048, 1.052],
  ],
  deuteranopia: [
    [0.367, 0.861, -0.228],
    [0.28, 0.673, 0.047],
    [-0.012, 0.043, 0.969],
  ],
  tritanopia: [
    [1.256, -0.077, -0.179],
    [-0.078, 0.931, 0.148],
    [0.005, 0.691, 0.304],
  ],
};
const dot = (a, b) => a.reduce((sum, value, index) => sum + value * b[index], 0);

function contrast(sight, ...tokens) {
  const [dark, light] = tokens
    .map((token) => {
      const linear = css
        .match(`--color-${token}: #(..)(..)(..)`)
        .slice(1)
        .map((pair) => {
          const channel = Number.parseInt(pair, 16) / 255;
          return channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4;
        });
      return dot(
        [0.2126, 0.7152, 0.0722],
        SIGHTS[sight].map((row) => Math.max(0, dot(row, linear))),
      );
    })
    .sort((a, b) => a - b);
  return (light + 0.05) / (dark + 0.05);
}

const AIDS = [
  ...VALUES.colour.map((colour) => ribbonMarks(colour)),
  ...VALUES.shape.map(labelMarks),
];
const TABLES = css.match(/(?<=--color-)table-[a-z]+/g);

test("with colour taken away, no two ribbons or labels are alike", () => {
  expect(new Set(AIDS.map(([, pattern]) => pattern.path)).size).toBe(6);
});

test.each(Object.keys(SIGHTS))("aids, borders, hints and cards all have 3:1 to %s", (sight) => {
  const pairs = [
    ...AIDS.flatMap(([ground, { fill, stroke }]) => [
      [ground.fill, fill ?? stroke],
      [ground.fill, "card"],
    ]),
    ...["chosen", "success", "danger"].map((border) => [border, "card"]),
    ...TABLES.flatMap((table) => [
      [table, "card"],
      [table, "starlight"],
    ]),
  ];
  expect(pairs.filter((pair) => contrast(sight, ...pair) < 3)).toEqual([]);
});
