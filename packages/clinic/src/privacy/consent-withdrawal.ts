import type { Consent, Transaction } from "@playpath/db";
import { revokeLinks } from "../learners/links/links";

/** What follows from a withdrawal that stands. */
export async function stopWhatWasAgreed(
  tx: Transaction,
  { learnerId, purpose }: Pick<Consent, "learnerId" | "purpose">,
  at: Date,
): Promise<void> {
  if (purpose === "practice") await revokeLinks(tx, { learnerId }, at);
  if (purpose === "photographs") {
    await tx.ownPhoto.updateMany({
      where: { learnerId, removedAt: null },
      data: { removedAt: at },
    });
  }
}
