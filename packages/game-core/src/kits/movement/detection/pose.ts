/** Where the head is and which way it faces, as the camera sees it. */
export interface Pose {
  /** Grows to the player's right. */
  readonly xMm: number;
  /** Grows away from the screen. */
  readonly zMm: number;
  /** Grows to the player's right. */
  readonly yawDeg: number;
  /** Grows upward. */
  readonly pitchDeg: number;
}

export interface PoseSample {
  /** When the frame was captured, on a monotonic clock. */
  readonly tMs: number;
  /** Null when the frame did not show the player. */
  readonly pose: Pose | null;
}

export const CHANNELS = ["xMm", "zMm", "yawDeg", "pitchDeg"] as const;
export type Channel = (typeof CHANNELS)[number];

export const poseOf = (value: (channel: Channel) => number): Pose => ({
  xMm: value("xMm"),
  zMm: value("zMm"),
  yawDeg: value("yawDeg"),
  pitchDeg: value("pitchDeg"),
});

export const NO_OFFSET = poseOf(() => 0);

export const clamp = (value: number, min: number, max: number) =>
  Math.min(max, Math.max(min, value));

export const minus = (a: Pose, b: Pose) => poseOf((channel) => a[channel] - b[channel]);

export const blend = (from: Pose, to: Pose, share: number) =>
  poseOf((channel) => from[channel] + (to[channel] - from[channel]) * share);

/** A low-pass filter's share for one interval: the same curve in time at any sample rate. */
export const shareAfter = (elapsedMs: number, timeConstantMs: number) =>
  1 - Math.exp(-elapsedMs / timeConstantMs);

export interface Tolerance {
  readonly mm: number;
  readonly deg: number;
}

export const toleranceOn = (channel: Channel, { mm, deg }: Tolerance) =>
  channel === "xMm" || channel === "zMm" ? mm : deg;

export const isNear = (a: Pose, b: Pose, tolerance: Tolerance) =>
  CHANNELS.every((channel) => Math.abs(a[channel] - b[channel]) <= toleranceOn(channel, tolerance));

/** A spell in which the player has stayed near one pose. */
export interface Stillness {
  readonly mean: Pose;
  readonly forMs: number;
}

/** Lengthens the spell, or starts another if the pose has strayed from it. */
export function stayStill(
  spell: Stillness | null,
  pose: Pose,
  elapsedMs: number,
  tolerance: Tolerance,
): Stillness {
  if (!spell || !isNear(spell.mean, pose, tolerance)) return { mean: pose, forMs: 0 };
  const forMs = spell.forMs + elapsedMs;
  return { mean: blend(spell.mean, pose, elapsedMs / forMs), forMs };
}
