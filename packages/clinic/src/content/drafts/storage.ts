import type { Prisma, Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../../auth/actor";
import { notFound, Refusal } from "../../base/refusal";
import { fromJson } from "../../base/stored-json";
import type { DraftDocument } from "./document";
import type { DraftRevision } from "./inputs";

export async function openDraft(tx: Transaction, { clinicId }: StaffActor, draftId: string) {
  const row = await tx.draft.findFirst({ where: { id: draftId, clinicId } });
  if (!row) throw notFound("Draft");
  return {
    ...row,
    document: fromJson<DraftDocument>(row.document),
    base: fromJson<DraftDocument | null>(row.base),
  };
}

export const savedMeanwhile = () =>
  new Refusal("conflict", "This draft has been changed by someone else, or in another tab.");

export const savedNow = (actor: StaffActor) => ({
  savedAt: backendOf(actor).now(),
  savedBy: actor.id,
});

/** Refuses unless the draft is still as the admin last saw it. Gives its new revision. */
export async function revise(
  tx: Transaction,
  actor: StaffActor,
  { draftId, revision }: DraftRevision,
  change: Pick<Prisma.DraftUpdateInput, "document" | "base"> = {},
): Promise<number> {
  const { count } = await tx.draft.updateMany({
    where: { id: draftId, clinicId: actor.clinicId, revision },
    data: { ...change, ...savedNow(actor), revision: revision + 1 },
  });
  if (count === 0) throw savedMeanwhile();
  return revision + 1;
}
