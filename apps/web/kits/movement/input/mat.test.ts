import { expect, it } from "vitest";
import { createMatLearner, stoodOn } from "./mat";

const pad = ({ down = [], axes = [], mapping = "", id = "mat" } = {}) => ({
  id,
  mapping,
  axes,
  buttons: Array.from({ length: 16 }, (_, button) => ({ pressed: down.includes(button) })),
});
const hat = (value) => pad({ axes: [...Array(9).fill(0), value] });

it.each([
  ["a standard d-pad", pad({ mapping: "standard", down: [14] }), ["left"]],
  ["a standard face button", pad({ mapping: "standard", down: [0] }), []],
  ["a raw button", pad({ down: [2] }), ["forward"]],
  ["an axis", pad({ axes: [1, 0] }), ["right"]],
  ["a hat switch", hat(1 / 7), ["back"]],
  ["a hat switch at rest", hat(9 / 7), []],
])("reads %s", (_, gamepad, ways) => {
  expect(stoodOn([gamepad], null)).toEqual(ways);
});

it("leaves the learner's switch alone", () => {
  expect(stoodOn([pad({ down: [0] })], null, [0])).toEqual([]);
});

it("learns a mat's pads, but not the press that opened the screen, a resting axis or a repeat", () => {
  const read = createMatLearner(["forward", "left"]);
  const readings = [[0], [], [5], [], [5], [], [7], []];
  const layout = readings.map((down) => read([pad({ down, axes: [0, 0, -1] })])).at(-1);
  expect(layout).toEqual({ id: "mat", pads: { forward: "button 5", left: "button 7" } });
  expect(stoodOn([pad({ down: [7] }), pad({ id: "switch", down: [5] })], layout)).toEqual(["left"]);
});

it("learns one direction from a pad that is both a button and an axis", () => {
  const read = createMatLearner(["forward", "left"]);
  const both = () => pad({ down: [5], axes: [0, -1] });
  const readings = [pad(), both(), pad({ axes: [0, -1] }), pad()];
  expect(readings.map((one) => read([one])).at(-1).pads).toEqual({ forward: "button 5" });
});
