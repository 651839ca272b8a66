import type { Movement } from "../../vocabulary";
import { axisOf } from "../excursion";
import { clamp, NO_OFFSET, type Pose, type PoseSample, poseOf } from "../pose";

export const STANDING: Pose = { xMm: 100, zMm: 2000, yawDeg: 0, pitchDeg: -5 };

export interface ScriptedMovement {
  readonly movement: Movement;
  readonly startMs: number;
  /** From leaving the centre to being on it again. 1000 by default. */
  readonly durationMs?: number;
  /** The time for the way out, and for the way back. 0 jumps. 35% of the duration by default. */
  readonly rampMs?: number;
  /** Millimetres or degrees. By default, what the tracker reads from the camera frames. */
  readonly extent?: number;
  /** Cross-talk at full extent: depth in mm for a turn, yaw in degrees for a side step. */
  readonly crossTalk?: number;
}

function usualExtent({ kind, direction }: Movement): number {
  if (kind === "step") return 280;
  return { left: 38, right: 38, down: 25, up: 20 }[direction];
}

function offsetAt(scripted: ScriptedMovement, tMs: number): Pose {
  const { movement, startMs, durationMs = 1000, rampMs = durationMs * 0.35 } = scripted;
  const insideMs = Math.min(tMs - startMs, startMs + durationMs - tMs);
  if (insideMs <= 0) return NO_OFFSET;
  const share = (1 - Math.cos(Math.PI * clamp(insideMs / rampMs, 0, 1))) / 2;
  const { channel, sign } = axisOf(movement);
  const { extent = usualExtent(movement), crossTalk = movement.kind === "step" ? 7 : 70 } =
    scripted;
  return {
    ...NO_OFFSET,
    ...(channel === "xMm" && { yawDeg: sign * crossTalk * share }),
    ...(movement.kind === "head_turn" && { zMm: crossTalk * share }),
    [channel]: sign * extent * share,
  };
}

/** Where a player who follows the script is at a moment. Movements that overlap add up. */
export function scriptedPose(script: readonly ScriptedMovement[], tMs: number, centre = STANDING) {
  const offsets = script.map((scripted) => offsetAt(scripted, tMs)).filter((o) => o !== NO_OFFSET);
  return poseOf((channel) => offsets.reduce((sum, each) => sum + each[channel], centre[channel]));
}

/** Samples at an even rate from time 0. */
export function sampled(perSecond: number, untilMs: number, poseAt: (tMs: number) => Pose | null) {
  return Array.from({ length: Math.floor((untilMs * perSecond) / 1000) + 1 }, (_, frame) => {
    const tMs = (frame * 1000) / perSecond;
    return { tMs, pose: poseAt(tMs) } satisfies PoseSample;
  });
}

/** A flawless tracker's view of a script, from `STANDING`, until a second after it ends. */
export function scriptedSamples(script: readonly ScriptedMovement[], perSecond: number) {
  const endMs = Math.max(
    0,
    ...script.map(({ startMs, durationMs = 1000 }) => startMs + durationMs),
  );
  return sampled(perSecond, endMs + 1000, (tMs) => scriptedPose(script, tMs));
}
