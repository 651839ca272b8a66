import { z } from "zod";
import { erase } from "../erase";
import { type Reapplying, type Rules, timeSchema } from "./reapplying";

const withdrawalSchema = z.object({
  releaseId: z.uuid(),
  staffId: z.uuid(),
  withdrawnAt: timeSchema,
  reinstatedAt: timeSchema.nullable(),
});

export async function eraseAgain({ tx, clinicId, now, log }: Reapplying, learnerId: string) {
  if ((await tx.learner.count({ where: { id: learnerId, clinicId } })) === 0) return;
  await log({ action: "learner.erased", learnerId });
  await erase(tx, learnerId, now);
}

/** Removals that name no learner or staff member. */
export const CLINIC_RULES: Rules<void> = {
  /** A device that was paired after the backup must also be told to purge itself. */
  async tombstone(removal) {
    const { tx, item: credentialHash } = removal;
    const device = await tx.device.findUnique({ where: { credentialHash } });
    if (device) await eraseAgain(removal, device.learnerId);
    await tx.tombstone.createMany({ data: { credentialHash }, skipDuplicates: true });
  },

  /** An erasure from before removals were kept, known by the audit entry that added the learner. */
  async erased_entry(removal) {
    const { tx, clinicId, item, state } = removal;
    const entry = await tx.auditEntry.findFirst({
      where: { id: BigInt(item), clinicId, action: "learner.added", at: timeSchema.parse(state) },
    });
    if (entry?.learnerId) await eraseAgain(removal, entry.learnerId);
  },

  async withdrawal({ tx, clinicId, item: id, state, log }) {
    const withdrawal = withdrawalSchema.parse(state);
    const { releaseId, staffId, reinstatedAt } = withdrawal;
    if (reinstatedAt) {
      const where = { id, reinstatedAt: null };
      const { count } = await tx.withdrawal.updateMany({ where, data: { reinstatedAt } });
      if (count > 0) await log({ action: "release.reinstated", subjectId: releaseId });
      return;
    }
    if ((await tx.release.count({ where: { id: releaseId } })) === 0) return;
    const isKnown = (await tx.staff.count({ where: { id: staffId } })) > 0;
    const reason = "Withdrawn again by a restore, which does not keep the reason.";
    const { count } = await tx.withdrawal.createMany({
      data: { ...withdrawal, id, clinicId, reason, staffId: isKnown ? staffId : null },
      skipDuplicates: true,
    });
    if (count > 0) await log({ action: "release.withdrawn", subjectId: releaseId });
  },
};
