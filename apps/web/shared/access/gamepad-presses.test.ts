import { expect, test } from "vitest";
import { createPressReader, D_PAD } from "./gamepad-presses";

const pad = (down, axes = [0, 0], index = 0) => ({
  index,
  axes,
  buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
});

test("a held button is one press, on each gamepad", () => {
  const presses = createPressReader();
  const readings = [[pad([0])], [pad([0]), pad([0], [], 1)], [pad([0, 5])], [pad([])], [pad([0])]];
  expect(readings.map(presses)).toEqual([[0], [0], [5], [], [0]]);
});

test("a trembling or slanting push of the stick is one press of the d-pad", () => {
  const presses = createPressReader();
  const path = [
    [0.3, 0],
    [0.7, 0.65],
    [0.5, 0.7],
    [0.9, 0],
    [0, 0],
    [0, -1],
  ];
  expect(path.flatMap((axes) => presses([pad([], axes)]))).toEqual([D_PAD.right, D_PAD.up]);
});
