import type { Stance } from "./follow";

/** Short enough to arrive well within a one-second step. */
const TIME_CONSTANT_MS = 70;
/** About two pixels. A head that only trembles costs no frames. */
const SETTLED = 0.01;
/** An overshoot still lands on the tile. */
const REACH = 1.1;

const eachAxis = (value: (axis: keyof Stance) => number): Stance => ({
  x: value("x"),
  z: value("z"),
  yaw: value("yaw"),
  pitch: value("pitch"),
});

export const withinReach = (stance: Stance) =>
  eachAxis((axis) => Math.max(-REACH, Math.min(REACH, stance[axis] || 0)));

/** Covers the same ground in the same time at any frame rate. */
export function approach(from: Stance, to: Stance, elapsedMs: number): Stance {
  const share = 1 - Math.exp(-elapsedMs / TIME_CONSTANT_MS);
  return eachAxis((axis) => from[axis] + (to[axis] - from[axis]) * share);
}

export const hasArrived = (from: Stance, to: Stance) =>
  Object.values(eachAxis((axis) => Math.abs(to[axis] - from[axis]))).every((gap) => gap < SETTLED);
