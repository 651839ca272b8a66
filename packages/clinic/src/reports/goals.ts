import type { Learner, Transaction } from "@playpath/db";
import { goalsOf } from "../goals/read";
import type { Span } from "./days";

/** The goals that were open at some time in a period, as they stood at its end. */
export async function goalsDuring(tx: Transaction, learner: Learner, { gte, lt }: Span, now: Date) {
  const goals = await goalsOf(tx, learner, { now, ...(lt && { until: new Date(+lt - 1) }) });
  return goals.filter(({ endedAt }) => !endedAt || !gte || new Date(endedAt) >= gte);
}
