import { describe, expect, it } from "vitest";
import { AT_REST } from "@/kits/movement/input/follow";
import { approach, hasArrived, withinReach } from "./easing";

const RIGHT = { ...AT_REST, x: 1 };

describe("the astronaut's easing", () => {
  it("covers the same ground in two short frames as in one long one", () => {
    const twice = approach(approach(AT_REST, RIGHT, 33), RIGHT, 33);
    expect(twice.x).toBeCloseTo(approach(AT_REST, RIGHT, 66).x);
  });

  it("arrives within the outward half of a one-second step", () => {
    expect(hasArrived(approach(AT_REST, RIGHT, 33), RIGHT)).toBe(false);
    expect(hasArrived(approach(AT_REST, RIGHT, 400), RIGHT)).toBe(true);
  });

  it("keeps an overshoot on the tile and ignores a value that is not a number", () => {
    expect(withinReach({ x: 3, z: -3, yaw: Number.NaN, pitch: 0.5 })).toEqual({
      x: 1.1,
      z: -1.1,
      yaw: 0,
      pitch: 0.5,
    });
  });
});
