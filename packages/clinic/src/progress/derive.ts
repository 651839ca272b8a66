import type { Assignment, Transaction } from "@playpath/db";
import { isSameJson } from "@playpath/game-core";
import type { ConceptSettings } from "@playpath/game-core/concepts";
import { deriveGoals } from "../goals/derive";
import { contractOf } from "../programs/activities";
import { asJson, fromJson } from "../stored-json";
import { FIGURE_COLUMNS, IN_START_ORDER, isCounted } from "./counted";
import { foldProgress } from "./fold";

const PROBING = { settings: { path: ["template"], equals: "probe" } };

/**
 * Works out the level to resume at, and how goals stand, from all of the assignment's play. The
 * assignment must have been read under its learner's lock.
 */
export async function deriveProgress(
  tx: Transaction,
  assignment: Assignment,
  learner: { readonly timeZone: string },
): Promise<void> {
  const { id: assignmentId, learnerId, activity } = assignment;
  // A probe bears on the goals of every game.
  const probes = fromJson<Partial<ConceptSettings>>(assignment.settings).template === "probe";
  const play = await tx.playSession.findMany({
    where: { learnerId, activity, ...(!probes && { OR: [{ assignmentId }, PROBING] }) },
    select: FIGURE_COLUMNS,
    orderBy: IN_START_ORDER,
  });
  const counted = play.filter((one) => one.assignmentId === assignmentId && isCounted(one));
  const choices = await tx.levelChoice.findMany({ where: { assignmentId } });
  const { progress } = foldProgress(contractOf(assignment).rules, counted, choices);
  if (!isSameJson(progress, assignment.progress)) {
    const data = { progress: asJson(progress) };
    await tx.assignment.updateMany({ where: { id: assignmentId }, data });
  }
  const affected = probes
    ? await tx.assignment.findMany({ where: { learnerId, activity } })
    : [assignment];
  await deriveGoals(tx, affected, { learner, play });
}
