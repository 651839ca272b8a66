import type { Pose, PoseSample } from "../../../../activities/space-walking/pose";
import { createSight, type Glimpse } from "../sight";
import { type Stillness, stayStill } from "../stillness";

const STILL_MS = 2000;
const TOLERANCE = { mm: 70, deg: 8 };
/** The tolerance doubles over this time, so that a child who cannot keep still gets there too. */
const PATIENCE_MS = 8000;
/** Beyond this the player is looking at someone in the room, which is no neutral pose. */
const FACING_DEG = 25;

export interface StandStillState {
  /** From 0 to 1. It starts again if the player moves off, looks away or is lost. */
  readonly progress: number;
  /** Set once progress reaches 1, and never changed after. */
  readonly neutral: Pose | null;
}

export function createStandStill(): { push(sample: PoseSample): StandStillState } {
  const sight = createSight();
  let stillness: Stillness | null = null;
  let triedMs = 0;
  let neutral: Pose | null = null;

  function observe({ pose, elapsedMs }: Glimpse) {
    triedMs += elapsedMs;
    const ease = 1 + Math.min(1, triedMs / PATIENCE_MS);
    const tolerance = { mm: TOLERANCE.mm * ease, deg: TOLERANCE.deg * ease };
    const facing = Math.abs(pose.yawDeg) <= FACING_DEG;
    stillness = facing ? stayStill(stillness, pose, elapsedMs, tolerance) : null;
    if (stillness && stillness.forMs >= STILL_MS) neutral ??= stillness.mean;
  }

  return {
    push(sample) {
      const { signals, glimpses } = sight.push(sample);
      if (signals.some(({ type }) => type === "lost")) stillness = null;
      glimpses.forEach(observe);
      return { progress: neutral ? 1 : (stillness?.forMs ?? 0) / STILL_MS, neutral };
    },
  };
}
