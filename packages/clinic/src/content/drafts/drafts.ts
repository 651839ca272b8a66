import type { OpenRelease, ReleaseKind } from "@playpath/game-core";
import { briefIn, stringKey, thumbnailOf } from "@playpath/game-core/language";
import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit, readStaffNames } from "../../auth/audit";
import { conflict, invalid, notFound } from "../../base/refusal";
import { asJson, clinicOf, fromJson } from "../../base/rows";
import { newestOf, playingOf } from "../catalogue";
import { stringsLacking } from "../fallback-strings";
import { STAFF_LANGUAGE } from "../folder/release-check";
import { conceptLabel, ofKind, openOneOfEach } from "../releases";
import { newConceptDocument } from "./concept";
import { type DraftDocument, sha256InName } from "./document";
import {
  type DraftRevision,
  type EditInput,
  isReserved,
  keyFrom,
  type NewConceptInput,
  type NewLanguageInput,
  type SaveDraftInput,
} from "./inputs";
import { directionOf, languageDocumentOf, partsOf } from "./language";
import { openLibrary } from "./library";
import { mergeChanges } from "./merge";
import { checkDraft, type Drafted, releasedDocument } from "./release";
import { openDraft, revise, savedNow, settleFiles } from "./storage";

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
  const clinic = await clinicOf(db, actor);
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
  const { db } = backendOf(actor);
  const { draft, revision } = await db.$transaction(async (tx) => {
    const draft = await openDraft(tx, actor, seen.draftId);
    if (draft.kind !== document.kind) {
      throw invalid("A concept's draft cannot become a language's, nor the reverse.");
    }
    const revision = await revise(tx, actor, seen, { document: asJson(document) });
    await settleFiles(tx, actor, draft, document);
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

function describeConcept(release: OpenRelease) {
  const brief = briefIn(release);
  return {
    key: release.key,
    label: conceptLabel(release),
    category: brief.category,
    picture: thumbnailOf(release),
    learningNodes: brief.learning_nodes,
  };
}

/** A draft, with all that its editor offers. Any of the clinic's staff may look. */
export async function readDraft(actor: StaffActor, draftId: string) {
  const { db } = backendOf(actor);
  const draft = await openDraft(db, actor, draftId);
  const { id, key, document, revision } = draft;
  const library = await openLibrary(db, actor);
  return {
    id,
    key,
    document,
    revision,

    isNew: !library.findLatest(document.kind, key),
    checklist: checkDraft(draft, library).checklist,
    concepts: library.concepts.map(describeConcept),
    languages: library.languages.map((language) => ({
      key: language,
      direction: directionOf(library.find("locale", language)),
    })),
    parts: document.kind === "locale" ? partsOf(key, library) : [],
  };
}

/** The clinic's drafts, and whatever has a newer release than the one that plays, or none to play. */
export async function readStudio(actor: StaffActor) {
  const { db } = backendOf(actor);
  const where = { clinicId: actor.clinicId };
  const rows = await db.draft.findMany({
    where,
    omit: { base: true },
    orderBy: { savedAt: "desc" },
  });
  const nameOf = await readStaffNames(db, actor);
  const { catalogue, latest, find, english } = await openLibrary(db, actor);
  const playing = await openOneOfEach(db, actor, catalogue);
  return {
    drafts: rows.map(({ id, key, savedAt, savedBy, ...row }) => {
      const document = fromJson<DraftDocument>(row.document);
      const concept = document.kind === "concept" ? document : undefined;
      const plainest = concept?.exemplars.find(({ role }) => role === "isolated");
      return {
        id,
        kind: document.kind,
        key,
        label: concept?.words[STAFF_LANGUAGE]?.[stringKey.label(key)]?.text || key,
        picture: plainest && sha256InName(plainest.file),
        savedAt: savedAt.toISOString(),
        savedBy: nameOf(savedBy) ?? "",
      };
    }),
    inReview: catalogue.lineages
      .filter(({ releases }) => newestOf(releases) !== playingOf(releases))
      .map(({ kind, key }) => ({ kind, key })),
    /** The languages that play without strings that an upgrade has added. */
    lacking: ofKind("locale", playing.all)
      .map((locale) => ({
        key: locale.key,
        count: Object.keys(stringsLacking(locale, english)).length,
      }))
      .filter(({ count }) => count > 0),
    withdrawn: latest
      .filter(({ kind, key }) => !find(kind, key))
      .map((release) => ({ kind: release.kind, key: release.key, label: conceptLabel(release) })),
  };
}
