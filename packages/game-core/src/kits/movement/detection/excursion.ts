import {
  HEAD_DIRECTIONS,
  type Movement,
  RETURN_GAP_MM,
  STEP_DIRECTIONS,
  stepTo,
  type Thresholds,
  turnTo,
} from "../vocabulary";
import { type Channel, clamp, type Pose } from "./pose";

/** The tracker's cross-talk: a turn shifts apparent depth, and a side step adds yaw. */
const DEPTH_FROM_TURN = { mm: 80, fromDeg: 4, fullYawDeg: 28, fullPitchDeg: 16 };
const YAW_FROM_STEP = { deg: 9, fullMm: 220 };

const TURN_BACK_SHARE = 0.5;
/** A diagonal changes direction only for a clear lead, as a fraction of the thresholds. */
const CLEAR_LEAD = 0.25;

const STEPS = STEP_DIRECTIONS.map(stepTo);
const TURNS = HEAD_DIRECTIONS.map(turnTo);

export function axisOf({ kind, direction }: Movement): { channel: Channel; sign: 1 | -1 } {
  const sign = direction === "right" || direction === "back" || direction === "up" ? 1 : -1;
  const sideways = direction === "left" || direction === "right";
  if (kind === "step") return { channel: sideways ? "xMm" : "zMm", sign };
  return { channel: sideways ? "yawDeg" : "pitchDeg", sign };
}

/** How far an offset goes the movement's way, in millimetres or degrees. */
export function extentOf(movement: Movement, offset: Pose): number {
  const { channel, sign } = axisOf(movement);
  return offset[channel] * sign;
}

const fractionOf = (movement: Movement, offset: Pose, { outMm, turnDeg }: Thresholds) =>
  extentOf(movement, offset) /
  (movement.kind === "step" ? outMm[movement.direction] : turnDeg[movement.direction]);

const shrink = (value: number, by: number) => value - clamp(value, -by, by);

/** The offset, less whatever cross-talk could explain. Its sign varies, so both ways shrink. */
function withoutCrossTalk(offset: Pose): Pose {
  const aside = Math.min(1, Math.abs(offset.xMm) / YAW_FROM_STEP.fullMm);
  const yawDeg = shrink(offset.yawDeg, YAW_FROM_STEP.deg * aside);
  const { mm, fromDeg, fullYawDeg, fullPitchDeg } = DEPTH_FROM_TURN;
  const turned = Math.max(
    (Math.abs(yawDeg) - fromDeg) / (fullYawDeg - fromDeg),
    (Math.abs(offset.pitchDeg) - fromDeg) / (fullPitchDeg - fromDeg),
  );
  return { ...offset, yawDeg, zMm: shrink(offset.zMm, mm * clamp(turned, 0, 1)) };
}

/** An offset in thresholds, signed like a pose: 1 or -1 is just out. */
export interface Fractions {
  /** 1 is a step to the right. */
  readonly x: number;
  /** 1 is a step back. */
  readonly z: number;
  /** 1 is a full turn to the player's right. */
  readonly yaw: number;
  /** 1 is a full look upward. */
  readonly pitch: number;
}

export function fractionsOf(offset: Pose, { outMm, turnDeg }: Thresholds): Fractions {
  const { xMm, zMm, yawDeg, pitchDeg } = withoutCrossTalk(offset);
  return {
    x: xMm / (xMm > 0 ? outMm.right : outMm.left),
    z: zMm / (zMm > 0 ? outMm.back : outMm.forward),
    yaw: yawDeg / (yawDeg > 0 ? turnDeg.right : turnDeg.left),
    pitch: pitchDeg / (pitchDeg > 0 ? turnDeg.up : turnDeg.down),
  };
}

/** The movement of these that is furthest past its threshold, if any is. */
function furthestOut(movements: readonly Movement[], offset: Pose, thresholds: Thresholds) {
  const sure = withoutCrossTalk(offset);
  return movements
    .map((movement) => ({ movement, fraction: fractionOf(movement, sure, thresholds) }))
    .filter(({ fraction }) => fraction >= 1)
    .sort((a, b) => b.fraction - a.fraction)[0];
}

function hasReturned(movement: Movement, offset: Pose, { outMm, backMm, turnDeg }: Thresholds) {
  const limit =
    movement.kind === "step"
      ? Math.min(backMm[movement.direction], outMm[movement.direction] - RETURN_GAP_MM)
      : turnDeg[movement.direction] * TURN_BACK_SHARE;
  return extentOf(movement, offset) <= limit;
}

/** Near enough to the centre that a step in any direction would be back. */
export const isOnCentre = (offset: Pose, thresholds: Thresholds) =>
  STEPS.every((step) => hasReturned(step, withoutCrossTalk(offset), thresholds));

/** A step outranks a turn, because players glance at their feet as they step. */
export const movementOut = (offset: Pose, thresholds: Thresholds): Movement | null =>
  (furthestOut(STEPS, offset, thresholds) ?? furthestOut(TURNS, offset, thresholds))?.movement ??
  null;

/** How a movement that was out has ended, or null if it is still out. */
export function endingOf(out: Movement, offset: Pose, thresholds: Thresholds) {
  // Only the other axis can rival it: the way to the opposite side lies through the centre.
  const across = (out.kind === "step" ? STEPS : TURNS).filter(
    (other) => axisOf(other).channel !== axisOf(out).channel,
  );
  const rival = furthestOut(across, offset, thresholds);
  if (!rival && hasReturned(out, offset, thresholds)) return "back";
  if (rival && rival.fraction > fractionOf(out, offset, thresholds) + CLEAR_LEAD)
    return "abandoned";
  return out.kind === "head_turn" && furthestOut(STEPS, offset, thresholds) ? "abandoned" : null;
}
