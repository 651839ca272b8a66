import { backendOf, type StaffActor } from "../../auth/actor";
import { auditEach } from "../../auth/audit";
import { describeLearner } from "../description";
import { findSelection } from "../selection";
import { secretsOf } from "./links";

/** What a sheet of cards needs, by name. An archived learner's link is not handed out. */
export const readLinkCards = (actor: StaffActor, learnerIds: readonly string[]) =>
  backendOf(actor).db.$transaction(async (tx) => {
    const learners = await findSelection(tx, actor, learnerIds);
    const links = await tx.link.findMany({
      where: { learnerId: { in: [...learnerIds] }, revokedAt: null, learner: { archivedAt: null } },
    });
    await auditEach(tx, actor, learnerIds, { action: "link.read" });
    return learners.map((learner) => ({
      learner: describeLearner(learner),
      archived: learner.archivedAt !== null,
      link: secretsOf(
        actor,
        links.find(({ learnerId }) => learnerId === learner.id),
      ),
    }));
  });
