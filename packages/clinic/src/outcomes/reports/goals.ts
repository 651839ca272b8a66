import type { Learner, Transaction } from "@playpath/db";
import { goalsOf, withPeriod } from "../goals/read";
import type { Span } from "./days";

/** A chart has every point of the report's period, and earlier ones up to this many in all. */
const POINTS_ON_PAPER = 120;

/** The goals that were open at some time in a period, as they stood at its end. */
export async function goalsDuring(tx: Transaction, learner: Learner, { gte, lt }: Span, now: Date) {
  const goals = await goalsOf(tx, learner, { now, ...(lt && { until: new Date(+lt - 1) }) });
  return goals
    .filter(({ endedAt }) => !endedAt || !gte || new Date(endedAt) >= gte)
    .map((goal) => {
      const within = goal.points.filter(({ startedAt }) => !gte || new Date(startedAt) >= gte);
      return withPeriod(goal, 0, Math.max(within.length, POINTS_ON_PAPER));
    });
}
