import type { Transaction } from "@playpath/db";
import type { StaffActor } from "../access/actor";
import { auditEach } from "../access/audit";

/** A request to erase speaks for the care team, so it ends with its author's place there. */
export async function lapseErasureRequests(
  tx: Transaction,
  actor: StaffActor,
  where: { staffId: string; learnerId?: { in: string[] } },
) {
  const requests = await tx.erasureRequest.findMany({ where });
  await tx.erasureRequest.deleteMany({ where });
  const learnerIds = requests.map(({ learnerId }) => learnerId);
  await auditEach(tx, actor, learnerIds, { action: "erasure.lapsed", subjectId: where.staffId });
}
