import { isSameJson } from "@playpath/game-core";
import { type GoalDefinition, isMastered, type Phase } from "./definition";
import { type Point, pointOf, type Sitting } from "./points";
import { baselineIn, type Finding, type ProbeResult, type Reason, RULES } from "./rules";
import { type Sample, targetsOf } from "./samples";

export interface Decision {
  readonly at: number;
  /** Null confirms mastery. */
  readonly phase: Phase | null;
  readonly hold: boolean;
  readonly reason: string;
  readonly by: string;
}

export interface PhaseChange {
  readonly at: number;
  readonly from: Phase;
  readonly to: Phase;
  readonly reason:
    | Reason
    | { readonly code: "confirmed"; readonly by: string }
    | {
        readonly code: "overruled";
        readonly by: string;
        readonly text: string;
        readonly hold: boolean;
      };
}

export interface GoalRecord {
  readonly setAt: number;
  /** In start order. */
  readonly sittings: readonly Sitting[];
  readonly probes: readonly ProbeResult[];
  readonly decisions: readonly Decision[];
  /** The concepts that the learner is asked for, if any. */
  readonly targets: readonly string[];
}

export interface Course {
  readonly phase: Phase;
  readonly held: boolean;
  readonly points: readonly Point[];
  /** The points of the present phase. */
  readonly stint: readonly Point[];
  readonly changes: readonly PhaseChange[];
  readonly finding: Finding;
  /** The concepts that were mastered, or else last played, or else assigned. */
  readonly targets: readonly string[];
  /** Since mastery, the game has lost one of them or been played with others. */
  readonly retargeted: boolean;
}

const isSameDay = (a: Sitting | undefined, b: Sitting) =>
  a?.day === b.day && a.assessment === b.assessment;

/**
 * Follows a goal from its baseline through all that has happened since. Nothing is remembered from
 * an earlier fold, so a late upload or an exclusion gives what timely play would have given.
 */
export function foldGoal(goal: GoalDefinition, record: GoalRecord): Course {
  let phase: Phase = "baseline";
  let held = false;
  let stintStart = 0;
  let baselineAt = record.setAt;
  let probes: ProbeResult[] = [];
  let mastered: readonly string[] | undefined;
  const points: Point[] = [];
  const changes: PhaseChange[] = [];

  // As they were then, so that editing the game neither undoes a mastery nor hands it on.
  const targets = () => mastered ?? targetsOf(points.at(-1)) ?? record.targets;

  const find = (): Finding =>
    RULES[phase](goal, { points: points.slice(stintStart), probes, targets: targets() });

  const judge = (sample: Sample): Sample =>
    mastered && !isSameJson(targetsOf(sample), mastered)
      ? { ...sample, unfit: "other_targets" }
      : sample;

  function move(to: Phase, at: number, reason: PhaseChange["reason"]): void {
    changes.push({ at, from: phase, to, reason });
    if (to === phase) return;
    if (to === "teaching" || phase === "maintenance") probes = [];
    mastered = isMastered(to) ? (mastered ?? targetsOf(points.at(-1))) : undefined;
    phase = to;
    stintStart = points.length;
  }

  /** Teaching that was sent after this baseline shows that it ended, whatever is left of it now. */
  function endShortBaseline({ at, taughtAfter }: Sitting): void {
    if (phase !== "baseline" || taughtAfter === null || taughtAfter < baselineAt) return;
    const sessions = baselineIn(goal, points.slice(stintStart)).length;
    move("teaching", at, { code: "baseline_short", sessions });
  }

  function add(sitting: Sitting): void {
    endShortBaseline(sitting);
    const lateForBaseline = stintStart === points.length && changes.at(-1)?.from === "baseline";
    if (phase === "baseline" || (lateForBaseline && phase === "teaching" && sitting.assessment)) {
      // A device that has not heard of a change plays on as before. Taught play is no baseline.
      if (sitting.assessment) points.push(pointOf(goal.criterion, "baseline", [sitting]));
      if (phase !== "baseline") stintStart = points.length;
      return;
    }
    const joins = points.length > stintStart && isSameDay(points.at(-1)?.sittings[0], sitting);
    const earlier = (joins && points.pop()?.sittings) || [];
    if (isMastered(phase)) mastered ??= targetsOf(sitting.samples[0]);
    const judged = { ...sitting, samples: sitting.samples.map(judge) };
    points.push(pointOf(goal.criterion, phase, [...earlier, judged]));
  }

  function obey({ at, phase: chosen, hold, reason: text, by }: Decision): void {
    if (chosen) {
      move(chosen, at, { code: "overruled", by, text, hold });
      held = hold;
      if (chosen === "baseline") baselineAt = at;
      return;
    }
    // A confirmation lapses with the play that it confirmed.
    const finding = find();
    if (phase !== "teaching" || !finding || ("wait" in finding && !finding.earned)) return;
    move("generalisation", at, { code: "confirmed", by });
    held = false;
  }

  function moveOn(at: number): void {
    for (let next = find(); !held && next && "to" in next; next = find()) {
      move(next.to, at, next.reason);
    }
  }

  function isRetargeted(): boolean {
    const claimed = mastered ?? (phase === "teaching" && find() ? targets() : []);
    const playedOthers = mastered !== undefined && points.at(-1)?.shortfall === "other_targets";
    return playedOthers || claimed.some((key) => !record.targets.includes(key));
  }

  const timeline = [...record.decisions, ...record.sittings, ...record.probes].sort(
    (a, b) => a.at - b.at,
  );
  for (const [index, step] of timeline.entries()) {
    if ("samples" in step) add(step);
    else if ("hold" in step) obey(step);
    else probes.push(step);

    // A day is judged whole, so that a good morning cannot hide a poor afternoon.
    const today = points.length > stintStart ? points.at(-1) : undefined;
    let ahead = index + 1;
    while ("conceptKey" in (timeline[ahead] ?? {})) ahead += 1;
    const next = timeline[ahead];
    const goesOn = next && "samples" in next && isSameDay(today?.sittings[0], next);
    if (today?.phase === "baseline" || !goesOn) moveOn(step.at);
  }
  const stint = points.slice(stintStart);
  const [finding, retargeted] = [find(), isRetargeted()];
  return { phase, held, points, stint, changes, finding, targets: targets(), retargeted };
}
