import { backendOf, type StaffActor } from "../access/actor";
import { auditEach } from "../access/audit";
import { changeSelection } from "./selection";

/** Gives the learners whom it changed, which are the ones that an undo must change back. */
export const archiveLearners = (
  actor: StaffActor,
  learnerIds: readonly string[],
  archived: boolean,
) =>
  changeSelection(actor, learnerIds, async (tx, learners) => {
    const changed = learners
      .filter(({ archivedAt }) => (archivedAt !== null) !== archived)
      .map(({ id }) => id);
    await tx.learner.updateMany({
      where: { id: { in: changed } },
      data: { archivedAt: archived ? backendOf(actor).now() : null },
    });
    await auditEach(tx, actor, changed, {
      action: archived ? "learner.archived" : "learner.unarchived",
    });
    return changed;
  });
