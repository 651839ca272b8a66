import type { Pose } from "../../../activities/space-walking/pose";
import { blend, isNear, type Tolerance } from "./pose-maths";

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
