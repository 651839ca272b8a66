import type { Learner, Transaction } from "@playpath/db";
import { FIGURE_COLUMNS, type FiguredPlay, IN_START_ORDER } from "./counted";

const fetchPlay = async (tx: Transaction, learnerId: string, activity: string) =>
  tx.playSession.findMany({
    where: { learnerId, activity },
    select: FIGURE_COLUMNS,
    orderBy: IN_START_ORDER,
  });

const fetched = new WeakMap<Learner, Map<string, Promise<FiguredPlay[]>>>();

/**
 * All of a learner's play of one activity, in start order, as it stood when first asked for. Reads
 * that opened the record together were handed the same `learner`, and share the one query.
 */
export function playOf(
  tx: Transaction,
  learner: Learner,
  activity: string,
): Promise<readonly FiguredPlay[]> {
  const byActivity = fetched.get(learner) ?? new Map<string, Promise<FiguredPlay[]>>();
  const play = byActivity.get(activity) ?? fetchPlay(tx, learner.id, activity);
  fetched.set(learner, byActivity.set(activity, play));
  return play;
}
