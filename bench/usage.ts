import { readFileSync } from "node:fs";

const TICK_MS = 10;

/** User and system time of all of a process's threads. Linux only, as is the rest. */
export function cpuMsOf(pid: number | undefined): number {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1]?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) * TICK_MS;
}

export const memoryKbOf = (pid: number | undefined, kind: "VmRSS" | "RssAnon" | "RssFile") =>
  Number(new RegExp(`${kind}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))?.[1]);
