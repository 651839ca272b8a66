import type { ReleaseKind } from "@playpath/game-core";
import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { notFound, conflict, invalid } from "../../base/refusal";
import { asJson } from "../../base/rows";
import { conceptLabel } from "../releases";
import { newConceptDocument } from "./concept";
import { filesNamedBy } from "./document";
import {
  type DraftRevision,
  type EditInput,
  isReserved,
  keyFrom,
  type NewConceptInput,
  type NewLanguageInput,
  type SaveDraftInput,
} from "./inputs";
import { languageDocumentOf } from "./language";
import { openLibrary } from "./library";
import { mergeChanges } from "./merge";
import { checkDraft, type Drafted, releasedDocument } from "./release";
import {
  dropUnusedFiles,
  markStillWanted,
  openDraft,
  requireOwnFiles,
  revise,
  savedNow,
} from "./storage";

/** A clinic has one draft of each thing. Whoever starts a second joins the first, or gets `refusal`. */
function begin(actor: StaffActor, { key, document, base }: Drafted, refusal?: string) {
  const name = { clinicId: actor.clinicId, kind: document.kind, key };
  return backendOf(actor).db.$transaction(async (tx) => {
    const contents = { document: asJson(document), ...(base && { base: asJson(base) }) };
    const { count } = await tx.draft.createMany({
      data: { ...name, ...contents, ...savedNow(actor), revision: 1 },
      skipDuplicates: true,
    });
    if (count === 0 && refusal) throw conflict(refusal);
    const { id } = await tx.draft.findUniqueOrThrow({ where: { clinicId_kind_key: name } });
    if (count > 0) await audit(tx, actor, { action: "draft.started", subjectId: id });
    return { draftId: id };
  });
}

export async function startConcept(actor: StaffActor, input: NewConceptInput) {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const library = await openLibrary(db, actor);
  const plain = keyFrom(input.name);
  const key = isReserved(plain) ? `${plain}_concept` : plain;
  const taken = library.findLatest("concept", key);
  if (taken) {
    throw conflict(
      `There is already a concept called ${conceptLabel(taken)}. Edit that one, or give this one a fuller name.`,
    );
  }
  const clinic = await db.clinic.findUniqueOrThrow({ where: { id: actor.clinicId } });
  const document = newConceptDocument({ ...input, key }, library.concepts, clinic.name);
  return begin(
    actor,
    { key, document, base: null },
    `There is already a draft of ${input.name}. Carry on with that one, or give this one a fuller name.`,
  );
}

export async function startLanguage(actor: StaffActor, { language, direction }: NewLanguageInput) {
  requireAdmin(actor);
  const library = await openLibrary(backendOf(actor).db, actor);
  if (library.findLatest("locale", language)) {
    throw conflict("That language has already been added. Edit it instead.");
  }
  const base = languageDocumentOf(language, library);
  return begin(
    actor,
    { key: language, document: { ...base, direction }, base },
    "That language already has a draft. Carry on with that one.",
  );
}

const NOUNS: Record<ReleaseKind, string> = { concept: "Concept", locale: "Language" };

/** From the newest release, whether it was shipped or is the clinic's own. */
export async function startEdit(actor: StaffActor, { kind, key }: EditInput) {
  requireAdmin(actor);
  const library = await openLibrary(backendOf(actor).db, actor);
  const base = library.findLatest(kind, key) && releasedDocument(kind, key, library);
  if (!base) throw notFound(NOUNS[kind]);
  return begin(actor, { key, document: base, base });
}

/** Unfinished work is saved too. The checklist says what it lacks. */
export async function saveDraft(actor: StaffActor, { document, ...seen }: SaveDraftInput) {
  requireAdmin(actor);
  const { db, now } = backendOf(actor);
  const { draft, revision } = await db.$transaction(async (tx) => {
    const draft = await openDraft(tx, actor, seen.draftId);
    if (draft.kind !== document.kind) {
      throw invalid("A concept's draft cannot become a language's, nor the reverse.");
    }
    const revision = await revise(tx, actor, seen, { document: asJson(document) });
    await requireOwnFiles(tx, actor, draft.id, document);
    const named = new Set(filesNamedBy(document));
    const removed = filesNamedBy(draft.document).filter((name) => !named.has(name));
    if (removed.length > 0) await markStillWanted(tx, draft.id, removed, now());
    await dropUnusedFiles(tx, draft.id, document, now());
    return { draft, revision };
  });
  const { checklist } = checkDraft({ ...draft, document }, await openLibrary(db, actor));
  return { revision, checklist };
}

/** Takes in whatever has been released since the draft began, and keeps the draft's own changes. */
export async function catchUpDraft(actor: StaffActor, seen: DraftRevision): Promise<void> {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const { key, document, base } = await openDraft(db, actor, seen.draftId);
  const released = releasedDocument(document.kind, key, await openLibrary(db, actor));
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
