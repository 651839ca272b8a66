import type { Learner, Transaction } from "@playpath/db";
import type { Activity } from "@playpath/game-core";
import { adherenceOf } from "./adherence";
import { FIGURE_COLUMNS, type FiguredPlay, IN_START_ORDER, isCounted } from "./counted";
import { foldProgress } from "./fold";

/**
 * What every activity's results begin from: each of the learner's assignments of it that has any
 * play or is still in the program, with that play in start order.
 */
export async function assignmentHistories(
  tx: Transaction,
  learner: Learner,
  rules: Activity,
  now: Date,
  isPractice: (play: FiguredPlay) => boolean = () => true,
) {
  const assignments = await tx.assignment.findMany({
    where: { learnerId: learner.id, activity: rules.key },
    orderBy: { position: "asc" },
    include: {
      playSessions: { select: FIGURE_COLUMNS, orderBy: IN_START_ORDER },
      levelChoices: { include: { staff: { select: { name: true } } } },
    },
  });
  return assignments
    .filter(({ removedAt, playSessions }) => removedAt === null || playSessions.length > 0)
    .map(({ playSessions: play, levelChoices, ...assignment }) => {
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
        adherence: adherenceOf(assignment, counted.filter(isPractice), learner.timeZone, now),
      };
    });
}
