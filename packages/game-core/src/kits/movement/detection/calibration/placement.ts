import type { Pose } from "../../../../activities/space-walking/pose";
import type { Reach } from "../../../../activities/space-walking/thresholds";

/** Half the picture's width for each millimetre of distance, for a webcam that sees 65°. */
const HALF_VIEW = 0.637;
const HALF_HEAD_MM = 100;
/** Players step about twice as far as the threshold. */
const OVERSHOOT = 2;
/** At the end of a step: clear of the table, and near enough for depth to be steady. */
const NEAREST_MM = 1000;
const FURTHEST_MM = 3200;
/** Room is never asked for beyond this, so that the largest setting still leaves a place to stand. */
const LONGEST_STEP_MM = 600;

/** `too_left` means that the player should move to their own right. */
export type Placement = "good" | "too_near" | "too_far" | "too_left" | "too_right";

/** Whether a player standing here stays in view through a step each way. */
export function judgePlacement({ xMm, zMm }: Pose, { stepMm }: Pick<Reach, "stepMm">): Placement {
  const roomMm = Math.min(stepMm * OVERSHOOT, LONGEST_STEP_MM);
  if (zMm - roomMm < NEAREST_MM) return "too_near";
  if (zMm + roomMm > FURTHEST_MM) return "too_far";
  const spareMm = Math.min(zMm * HALF_VIEW - roomMm, (zMm - roomMm) * HALF_VIEW) - HALF_HEAD_MM;
  if (Math.abs(xMm) <= spareMm) return "good";
  return xMm < 0 ? "too_left" : "too_right";
}
