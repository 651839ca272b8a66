import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { Refusal } from "../../base/refusal";
import { asJson } from "../../base/stored-json";
import { appraise, releasedDocument } from "./appraisal";
import { filesNamedBy } from "./document";
import { dropUnusedFiles, markStillWanted, requireOwnFiles } from "./files";
import type { DraftRevision, SaveDraftInput } from "./inputs";
import { mergeChanges } from "./merge";
import { openDraft, revise } from "./storage";
import { openWorkshop } from "./workshop";

/** Unfinished work is saved too. The checklist says what it lacks. */
export async function saveDraft(actor: StaffActor, { document, ...seen }: SaveDraftInput) {
  requireAdmin(actor);
  const { db, now } = backendOf(actor);
  const { draft, revision } = await db.$transaction(async (tx) => {
    const draft = await openDraft(tx, actor, seen.draftId);
    if (draft.kind !== document.kind) {
      throw new Refusal(
        "invalid",
        "A concept's draft cannot become a language's, nor the reverse.",
      );
    }
    const revision = await revise(tx, actor, seen, { document: asJson(document) });
    await requireOwnFiles(tx, actor, draft.id, document);
    const named = new Set(filesNamedBy(document));
    const removed = filesNamedBy(draft.document).filter((name) => !named.has(name));
    if (removed.length > 0) await markStillWanted(tx, draft.id, removed, now());
    await dropUnusedFiles(tx, draft.id, document, now());
    return { draft, revision };
  });
  const { checklist } = appraise({ ...draft, document }, await openWorkshop(db, actor));
  return { revision, checklist };
}

/** Takes in whatever has been released since the draft began, and keeps the draft's own changes. */
export async function catchUpDraft(actor: StaffActor, seen: DraftRevision): Promise<void> {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const { key, document, base } = await openDraft(db, actor, seen.draftId);
  const released = releasedDocument(document.kind, key, await openWorkshop(db, actor));
  if (!released) return;
  const merged = mergeChanges(base, document, released);
  await revise(db, actor, seen, { document: asJson(merged), base: asJson(released) });
}

/** Its pictures and recordings go with it. */
export async function discardDraft(actor: StaffActor, seen: DraftRevision): Promise<void> {
  requireAdmin(actor);
  await backendOf(actor).db.$transaction(async (tx) => {
    const { id } = await openDraft(tx, actor, seen.draftId);
    await revise(tx, actor, seen);
    await tx.draft.delete({ where: { id } });
    await audit(tx, actor, { action: "draft.discarded", subjectId: id });
  });
}
