import type { Goal, Transaction } from "@playpath/db";
import {
  type Company,
  type Criterion,
  calendarDay,
  type GoalPlay,
  subjectOf,
} from "@playpath/game-core";
import { type GoalMeasure, goalRulesOf } from "@playpath/game-core/schemas";
import { type Earlier, fromJson, inForce } from "../../base/rows";
import {
  asPlayed,
  type FiguredPlay,
  firstShownIn,
  isCounted,
  isProbe,
  observationsOf,
} from "../../play/observations";
import type { GoalDefinition } from "./definition";
import { type Decision, type GoalRecord, goalAt } from "./fold";
import { type MeasuredPlay, samplesOf } from "./points";
import type { ProbeResult } from "./rules";

export const definitionOf = (goal: Pick<Goal, "measure" | "criterion">): GoalDefinition => ({
  measure: goal.measure as GoalMeasure,
  criterion: fromJson<Criterion>(goal.criterion),
});

/** What an edit can change. */
interface Terms {
  readonly criterion: Criterion;
  readonly targetDate: string;
}

/** The terms in force at an instant, and those that they had replaced by then. */
export function termsAt(goal: Goal, at: number) {
  const earlier = fromJson<Earlier<Terms>[]>(goal.earlierTerms);
  const present = { criterion: definitionOf(goal).criterion, targetDate: goal.targetDate };
  const { criterion, targetDate } = inForce<Terms>(earlier, present, at);
  return { criterion, targetDate, earlier: earlier.filter(({ until }) => until <= at) };
}

type Stored = Parameters<typeof asPlayed>[0] &
  Pick<FiguredPlay, "startedAt" | "dateUncertain" | "company" | "pilot">;

/** Nothing, for play in which nothing was measured. */
export function measuredPlay(goal: GoalDefinition, play: Stored, timeZone: string): MeasuredPlay[] {
  const summary = asPlayed(play).summary;
  const samples = samplesOf(goal, observationsOf(play, new Map()));
  if (!samples.some(({ trials }) => trials > 0)) return [];
  const sent = (play.settings as { goal?: GoalPlay }).goal;
  // However its clock was set, a device cannot have played what it had not yet been sent.
  const at = Math.max(play.startedAt.getTime(), sent?.baselineAt ?? 0);
  return [
    {
      playSessionId: play.id,
      at,
      day: calendarDay(at, timeZone),
      dateUncertain: play.dateUncertain,
      company: play.company as Company,
      pilot: play.pilot,
      assessment: summary.assessment === true,
      phase: sent?.phase ?? null,
      baselineAt: sent?.baselineAt ?? null,
      completed: summary.stopReason === "completed",
      samples,
    },
  ];
}

/** Probes of any assignment count, but only at a picture's first showing to this learner. */
function probesIn(history: readonly FiguredPlay[], goal: GoalDefinition): ProbeResult[] {
  const { isProbedBy } = goalRulesOf(goal);
  if (!isProbedBy) return [];
  const firstShown = firstShownIn(history);
  return history
    .filter((play) => isProbe(play) && isCounted(play))
    .flatMap((play) =>
      observationsOf(play, firstShown).flatMap(({ target, condition, score, base }) =>
        target && base > 0 && isProbedBy(condition)
          ? { at: play.startedAt.getTime(), conceptKey: target, independent: score > 0 }
          : [],
      ),
    );
}

const decisionsOn = (tx: Transaction, goalId: string) =>
  tx.$queryRaw<(Omit<Decision, "at"> & { decidedAt: Date })[]>`
    SELECT decision."decidedAt", decision.phase, decision.hold, decision.reason, staff.name AS by
    FROM "GoalDecision" decision JOIN "Staff" staff ON staff.id = decision."staffId"
    WHERE decision."goalId" = ${goalId}::uuid ORDER BY decision.revision`;

export interface Owned {
  readonly goal: Goal;
  readonly assignment: { readonly settings: unknown };
  readonly learner: { readonly timeZone: string };
  /** In start order. It holds at least the assignment's play, and every probe of its activity. */
  readonly play: readonly FiguredPlay[];
}

/** All that bears on a goal from when it was set until it was closed, or `until` if that is sooner. */
export async function recordOf(
  tx: Transaction,
  { goal, assignment, learner, play }: Owned,
  until?: Date,
): Promise<GoalRecord> {
  const definition = definitionOf(goal);
  const { earlier } = termsAt(goal, Number.POSITIVE_INFINITY);
  const thenInForce = ({ startedAt }: Stored) => goalAt(definition, { earlier }, +startedAt);
  const end = Math.min(goal.closedAt?.getTime() ?? Infinity, until?.getTime() ?? Infinity);
  const within = ({ at }: { at: number }) => at >= goal.createdAt.getTime() && at <= end;

  // Each decision makes a new revision.
  const decisions = goal.revision > 1 ? await decisionsOn(tx, goal.id) : [];
  return {
    setAt: goal.createdAt.getTime(),
    sessions: play
      .filter((one) => one.assignmentId === goal.assignmentId && isCounted(one))
      .flatMap((one) => measuredPlay(thenInForce(one), one, learner.timeZone))
      .filter(within),
    probes: probesIn(play, definition).filter(within),
    decisions: decisions
      .map(({ decidedAt, ...decision }) => ({ at: decidedAt.getTime(), ...decision }))
      .filter(within),
    earlier: earlier.filter(({ until: at }) => within({ at })),
    targets: subjectOf(assignment.settings).targets ?? [],
  };
}
