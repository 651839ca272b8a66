import type { Pose } from "../../../activities/space-walking/pose";
import { blend, isNear, NO_OFFSET, shareAfter, type Tolerance } from "./pose-maths";

/** Nobody waits on this answer, so it can be smoothed hard. */
const SMOOTHING_MS = 200;
const BEYOND_SWAY: Tolerance = { mm: 75, deg: 8 };
const AT_REST: Tolerance = { mm: 40, deg: 4 };

/** Takes offsets from the centre, and answers true each time the player has done more than sway. */
export function createStirWatch(): (offset: Pose, elapsedMs: number) => boolean {
  let calm = NO_OFFSET;
  let mark = NO_OFFSET;
  return (offset, elapsedMs) => {
    calm = blend(calm, offset, shareAfter(elapsedMs, SMOOTHING_MS));
    const stirred = !isNear(calm, mark, BEYOND_SWAY);
    if (stirred) mark = calm;
    // Sway is measured from its middle: from one side to the other it is as long as a small step.
    if (isNear(calm, NO_OFFSET, AT_REST)) mark = NO_OFFSET;
    return stirred;
  };
}
