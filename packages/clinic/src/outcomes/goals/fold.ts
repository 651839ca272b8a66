import { type Criterion, isSameJson, type Phase } from "@playpath/game-core";
import { type Earlier, inForce } from "../../base/rows";
import { type GoalDefinition, isMastered } from "./definition";
import { type GoalPoint, type MeasuredPlay, pointOf, type Sample, targetsOf } from "./points";
import { baselineIn, type Finding, type ProbeResult, type Reason, RULES } from "./rules";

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
  readonly sessions: readonly MeasuredPlay[];
  readonly probes: readonly ProbeResult[];
  readonly decisions: readonly Decision[];
  /** The criteria that edits have replaced. */
  readonly earlier: readonly Earlier<{ criterion: Criterion }>[];
  /** The concepts that the learner is asked for, if any. */
  readonly targets: readonly string[];
}

export interface Course {
  readonly phase: Phase;
  readonly held: boolean;
  readonly points: readonly GoalPoint[];
  /** The points of the present phase. */
  readonly stint: readonly GoalPoint[];
  /** The latest baseline, and every day since. */
  readonly baseline: readonly GoalPoint[];
  readonly since: readonly GoalPoint[];
  readonly changes: readonly PhaseChange[];
  readonly finding: Finding;
  /** The concepts that were mastered, or else last played, or else assigned. */
  readonly targets: readonly string[];
  /** Since mastery, the game has lost one of them or been played with others. */
  readonly retargeted: boolean;
}

/** An edit is only a moment at which the rules are asked again. */
type Step = MeasuredPlay | Decision | ProbeResult | { readonly at: number };

export const goalAt = (
  present: GoalDefinition,
  { earlier }: Pick<GoalRecord, "earlier">,
  at: number,
): GoalDefinition => ({
  measure: present.measure,
  criterion: inForce<{ criterion: Criterion }>(earlier, present, at).criterion,
});

/**
 * Follows a goal from its baseline through all that has happened since. Nothing is remembered from
 * an earlier fold, so a late upload or an exclusion gives what timely play would have given.
 */
export function foldGoal(present: GoalDefinition, record: GoalRecord): Course {
  let goal = goalAt(present, record, record.setAt);
  let phase: Phase = "baseline";
  let held = false;
  let baselineAt = record.setAt;
  let probes: ProbeResult[] = [];
  let mastered: readonly string[] | undefined;
  let [stint, baseline, since]: [GoalPoint[], GoalPoint[], GoalPoint[]] = [[], [], []];
  const points: GoalPoint[] = [];
  const changes: PhaseChange[] = [];

  // As they were then, so that editing the game neither undoes a mastery nor hands it on.
  const targets = () => mastered ?? targetsOf(points.at(-1)) ?? record.targets;

  const find = (): Finding => RULES[phase](goal, { points: stint, probes, targets: targets() });

  const judge = (sample: Sample): Sample =>
    mastered && !isSameJson(targetsOf(sample), mastered)
      ? { ...sample, unfit: "other_targets", against: { score: 0, base: 0 } }
      : sample;

  function move(to: Phase, at: number, reason: PhaseChange["reason"]): void {
    changes.push({ at, from: phase, to, reason });
    if (to === phase) return;
    if (to === "teaching" || phase === "maintenance") probes = [];
    mastered = isMastered(to) ? (mastered ?? targetsOf(points.at(-1))) : undefined;
    phase = to;
    stint = [];
  }

  /** Play that does not name its phase still says whether it was assessed or taught. */
  function phaseOf(session: MeasuredPlay): Phase {
    if (session.phase) return session.phase;
    if (!session.assessment) return isMastered(phase) ? "generalisation" : "teaching";
    const taught = phase === "teaching" && since.length >= goal.criterion.days;
    return isMastered(phase) || taught ? "maintenance" : "baseline";
  }

  /** A device that has not heard that the baseline is over goes on adding to it. */
  function addToBaseline(session: MeasuredPlay): void {
    const point = pointOf(goal, [session]);
    if (phase === "baseline" && stint.length === 0) [baseline, since] = [[], []];
    if (phase === "baseline") stint.push(point);
    baseline.push(point);
    points.push(point);
  }

  function addToDay(session: MeasuredPlay): void {
    const today = stint.at(-1);
    const joined = today?.sessions[0]?.day === session.day ? today : undefined;
    if (isMastered(phase)) mastered ??= targetsOf(session.samples[0]);
    const judged = { ...session, samples: session.samples.map(judge) };
    const point = pointOf(goal, [...(joined?.sessions ?? []), judged]);
    for (const list of [points, stint, since]) {
      list[joined ? list.lastIndexOf(joined) : list.length] = point;
    }
  }

  function add(played: MeasuredPlay): void {
    const session = { ...played, phase: phaseOf(played) };
    if (session.phase === "baseline") {
      addToBaseline(session);
      return;
    }
    if (phase === "baseline") {
      // What was dealt after this baseline shows that it ended, whatever is left of it now.
      if (session.baselineAt === null || session.baselineAt < baselineAt) return;
      move("teaching", session.at, { code: "baseline_short", sessions: baselineIn(stint).length });
    }
    addToDay(session);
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

  const edits = record.earlier.map(({ until }) => ({ at: until }));
  const timeline: Step[] = [...edits, ...record.decisions, ...record.sessions, ...record.probes];
  const lastOfDay = new Map(record.sessions.map((session) => [session.day, session]));
  let dayGoesOn = false;
  for (const step of timeline.sort((a, b) => a.at - b.at)) {
    goal = goalAt(present, record, step.at);
    if ("samples" in step) {
      add(step);
      dayGoesOn = lastOfDay.get(step.day) !== step;
    } else if ("hold" in step) obey(step);
    else if ("conceptKey" in step) probes.push(step);

    // A day is judged whole, so that a good morning cannot hide a poor afternoon.
    if (!dayGoesOn || stint.length === 0 || stint.at(-1) === baseline.at(-1)) moveOn(step.at);
  }
  const [finding, retargeted] = [find(), isRetargeted()];
  const standing = { phase, held, finding, targets: targets(), retargeted };
  return { ...standing, points, stint, baseline, since, changes };
}
