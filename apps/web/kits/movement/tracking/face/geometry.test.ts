import { expect, test } from "vitest";
import type { Vector } from "./geometry";
import { fitHead } from "./geometry";
import { CANONICAL, FRAME, landmarksOf, type Person } from "./testing/room";

const poseOf = (person: Person, face = CANONICAL) =>
  fitHead(CANONICAL, landmarksOf(person, face), FRAME).pose;

test("the picture's right is the player's left", () => {
  expect(poseOf({ at: [280, 0, 2000] }).xMm / -280).toBeCloseTo(1, 1);
});

test.each<[Vector]>([[[600, 0, 2000]], [[-280, 0, 1700]], [[0, -500, 1500]], [[400, 400, 2300]]])(
  "a player at %j who looks straight ahead has not turned",
  (at) => {
    const { yawDeg, pitchDeg } = poseOf({ at });
    expect(Math.abs(yawDeg)).toBeLessThan(1);
    expect(Math.abs(pitchDeg)).toBeLessThan(1);
  },
);

test.each([
  { yawDeg: 38, pitchDeg: 0 },
  { yawDeg: -38, pitchDeg: 0 },
  { yawDeg: 0, pitchDeg: 30 },
  { yawDeg: 20, pitchDeg: -25 },
])("a turn of %j is read, and hardly moves the player", (turn) => {
  const pose = poseOf({ at: [0, 0, 2000], ...turn });
  expect(Math.abs(pose.yawDeg - turn.yawDeg)).toBeLessThan(2);
  expect(Math.abs(pose.pitchDeg - turn.pitchDeg)).toBeLessThan(2);
  expect(Math.abs(pose.xMm)).toBeLessThan(5);
  expect(Math.abs(pose.zMm - poseOf({ at: [0, 0, 2000] }).zMm)).toBeLessThan(20);
});

test("an open mouth is no step forward", () => {
  const laughing = CANONICAL.map(([x, y, z]): Vector => [x, y > 40 ? y + 20 : y, z]);
  const at: Vector = [0, 0, 2000];
  expect(Math.abs(poseOf({ at }, laughing).zMm - poseOf({ at }).zMm)).toBeLessThan(20);
});
