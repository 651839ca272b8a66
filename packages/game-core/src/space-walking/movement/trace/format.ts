import type { PoseSample } from "../../pose";

export const TRACE_COLUMNS = ["t_ms", "x_mm", "z_mm", "yaw_deg", "pitch_deg"] as const;

const tenths = (value: number) => Math.round(value * 10) / 10;

/** A trace as CSV, timed from its first sample. */
export function formatTrace(samples: readonly PoseSample[]): string {
  const startMs = samples[0]?.tMs ?? 0;
  const rows = samples.map(({ tMs, pose }) => [
    Math.round(tMs - startMs),
    ...(pose
      ? [Math.round(pose.xMm), Math.round(pose.zMm), tenths(pose.yawDeg), tenths(pose.pitchDeg)]
      : ["", "", "", ""]),
  ]);
  return [TRACE_COLUMNS, ...rows].map((row) => `${row.join(",")}\n`).join("");
}
