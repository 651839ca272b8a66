import type { Learner, Transaction } from "@playpath/db";
import type { Activity } from "@playpath/game-core";
import { isCounted } from "../../play/counted";
import { playOf } from "../../play/history";
import { activitiesHolding } from "../../play/holds";
import { foldProgress } from "../../play/levels";
import { isPractice } from "../../play/observations";
import { adherenceOf } from "./adherence";
import { restsOf } from "./asked";

/**
 * What every activity's results begin from: each of the learner's assignments of it that has any
 * play or is still in the program, with that play in start order.
 */
export async function assignmentHistories(
  tx: Transaction,
  learner: Learner,
  rules: Activity,
  now: Date,
) {
  const where = { learnerId: learner.id, activity: rules.key };
  const assignments = await tx.assignment.findMany({ where, orderBy: { position: "asc" } });
  if (assignments.length === 0) return [];
  const [played, sameHazard, chosen] = await Promise.all([
    playOf(tx, learner, rules.key),
    Promise.all(activitiesHolding(rules.key).map((key) => playOf(tx, learner, key))),
    tx.levelChoice.findMany({
      where: { assignment: where },
      include: { staff: { select: { name: true } } },
    }),
  ]);
  return assignments.flatMap((assignment) => {
    const isOwn = ({ assignmentId }: { assignmentId: string | null }) =>
      assignmentId === assignment.id;
    const [play, levelChoices] = [played.filter(isOwn), chosen.filter(isOwn)];
    if (assignment.removedAt !== null && play.length === 0) return [];
    const counted = play.filter(isCounted);
    const choices = levelChoices.map(({ revision, level, reason, staff, chosenAt }) => ({
      revision,
      level,
      reason,
      by: staff?.name ?? null,
      at: chosenAt.toISOString(),
    }));
    return {
      assignment,
      play,
      counted,
      ...foldProgress(rules, counted, choices),
      adherence: adherenceOf(assignment, counted.filter(isPractice), {
        timeZone: learner.timeZone,
        now,
        rests: restsOf(rules.key, sameHazard.flat(), learner),
      }),
    };
  });
}
