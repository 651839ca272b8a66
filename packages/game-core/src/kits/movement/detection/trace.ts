import type { PoseSample } from "./pose";

export const TRACE_COLUMNS = ["t_ms", "x_mm", "z_mm", "yaw_deg", "pitch_deg"] as const;

const tenths = (value: number) => Math.round(value * 10) / 10;

/** As a file holds it: rounded, and timed from its first sample. */
export function roundTrace(samples: readonly PoseSample[]): PoseSample[] {
  const startMs = samples[0]?.tMs ?? 0;
  return samples.map(({ tMs, pose }) => ({
    tMs: Math.round(tMs - startMs),
    pose: pose && {
      xMm: Math.round(pose.xMm),
      zMm: Math.round(pose.zMm),
      yawDeg: tenths(pose.yawDeg),
      pitchDeg: tenths(pose.pitchDeg),
    },
  }));
}

/** A trace as CSV. */
export function formatTrace(samples: readonly PoseSample[]): string {
  const rows = roundTrace(samples).map(({ tMs, pose }) => [
    tMs,
    pose?.xMm,
    pose?.zMm,
    pose?.yawDeg,
    pose?.pitchDeg,
  ]);
  return [TRACE_COLUMNS, ...rows].map((row) => `${row.join(",")}\n`).join("");
}
