import { backendOf, type StaffActor } from "../auth/actor";
import { auditEach } from "../auth/audit";
import { keepAvatarsApart } from "../learners/avatars";
import { changeSelection } from "../learners/selection";
import { noteTimeArchived } from "../play/doses";

/** Gives the learners whom it changed, which are the ones that an undo must change back. */
export const archiveLearners = (
  actor: StaffActor,
  learnerIds: readonly string[],
  archived: boolean,
) =>
  changeSelection(actor, learnerIds, async (tx, learners) => {
    const now = backendOf(actor).now();
    const changing = learners.filter(({ archivedAt }) => (archivedAt !== null) !== archived);
    const changed = changing.map(({ id }) => id);
    await tx.learner.updateMany({
      where: { id: { in: changed } },
      data: { archivedAt: archived ? now : null },
    });
    if (!archived) await noteTimeArchived(tx, changing, now);
    await auditEach(tx, actor, changed, {
      action: archived ? "learner.archived" : "learner.unarchived",
    });
    if (!archived) await keepAvatarsApart(tx, actor, changed);
    return changed;
  });
