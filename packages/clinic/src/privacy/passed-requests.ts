import type { Transaction } from "@playpath/db";
import type { StaffActor } from "../auth/actor";
import { auditEach } from "../auth/audit";

/** A request to erase stays with the learner when its author leaves them, and the log says so. */
export async function passOnErasureRequests(
  tx: Transaction,
  actor: StaffActor,
  staffId: string,
  learnerIds: readonly string[],
) {
  const requests = await tx.erasureRequest.findMany({ where: { staffId } });
  const passed = requests.map(({ learnerId }) => learnerId).filter((id) => learnerIds.includes(id));
  await auditEach(tx, actor, passed, { action: "erasure.passed_on", subjectId: staffId });
}
