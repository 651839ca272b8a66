import type { AccessProfile } from "@playpath/game-core";
import type { ScanTiming } from "./scan/scanner";
import type { Switch, SwitchPair } from "./scan/switches";

export interface ScanPlan extends ScanTiming {
  readonly spoken: boolean;
  readonly move: readonly Switch[];
  /** A switch that is in both lists chooses. */
  readonly choose: readonly Switch[];
  /** A tap anywhere is a switch that chooses. */
  readonly screen: boolean;
  /** The highlight moves only while a switch that chooses is held. */
  readonly whileHeld: boolean;
}

/** What runs on a page besides touch, mouse, keyboard and gamepad. */
export interface AccessPlan {
  readonly scan: ScanPlan | null;
  readonly dwellMs: number | null;
  readonly holdMs: number;
}

export interface LearnerAccess {
  readonly profile: AccessProfile;
  readonly switches: SwitchPair;
}

const slowest = (times: readonly number[]) => (times.length > 0 ? Math.max(...times) : null);

/**
 * Serves all of these learners at once, at the pace of the slowest. A setting that would make
 * another learner's press miss, or choose something else, applies only if they all have it.
 */
export function planFor(learners: readonly LearnerAccess[]): AccessPlan {
  const using = (method: AccessProfile["method"]) =>
    learners.filter(({ profile }) => profile.method === method);
  const [auto, step] = [using("auto_scan"), using("step_scan")];
  const scanning = [...auto, ...step].map(({ profile }) => profile);
  const allHave = (among: readonly LearnerAccess[], setting: "screenSwitch" | "holdToScan") =>
    among.every(({ profile }) => profile.method === "auto_scan" && profile[setting]);
  const holds = learners.map(({ profile }) => profile.minimumHoldMs);
  const scan = {
    intervalMs: slowest(auto.map(({ profile }) => profile.scanIntervalMs)),
    // One learner's cue time could outlast another's whole interval.
    minimumCueMs: Math.min(...scanning.map(({ minimumCueMs }) => minimumCueMs)),
    spoken: scanning.some(({ spokenScanning, muted }) => spokenScanning && !muted),
    screen: allHave(learners, "screenSwitch"),
    whileHeld: allHave([...auto, ...step], "holdToScan"),
    move: step.map(({ switches }) => switches[0]),
    choose: [
      ...auto.map(({ switches }) => switches[0]),
      ...step.map(({ switches }) => switches[1]),
    ],
  };
  return {
    scan: scanning.length > 0 ? scan : null,
    dwellMs: slowest(using("dwell").map(({ profile }) => profile.dwellMs)),
    holdMs: holds.length > 0 ? Math.min(...holds) : 0,
  };
}
