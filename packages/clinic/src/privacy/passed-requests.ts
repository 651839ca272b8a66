import type { Transaction } from "@playpath/db";
import type { StaffActor } from "../access/actor";
import { auditEach } from "../access/audit";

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
