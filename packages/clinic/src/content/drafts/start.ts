import type { ReleaseKind } from "@playpath/game-core";
import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { notFound, Refusal } from "../../base/refusal";
import { asJson } from "../../base/stored-json";
import { conceptLabel } from "../library";
import { type Drafted, releasedDocument } from "./appraisal";
import { newConceptDocument } from "./concept-defaults";
import { type EditInput, keyFrom, type NewConceptInput, type NewLanguageInput } from "./inputs";
import { languageDocumentOf } from "./language-release";
import { savedNow } from "./storage";
import { openWorkshop } from "./workshop";

/** A clinic has one draft of each thing. Whoever starts a second joins the first, or gets `refusal`. */
function begin(actor: StaffActor, { key, document, base }: Drafted, refusal?: string) {
  const name = { clinicId: actor.clinicId, kind: document.kind, key };
  return backendOf(actor).db.$transaction(async (tx) => {
    const contents = { document: asJson(document), ...(base && { base: asJson(base) }) };
    const { count } = await tx.draft.createMany({
      data: { ...name, ...contents, ...savedNow(actor), revision: 1 },
      skipDuplicates: true,
    });
    if (count === 0 && refusal) throw new Refusal("conflict", refusal);
    const { id } = await tx.draft.findUniqueOrThrow({ where: { clinicId_kind_key: name } });
    if (count > 0) await audit(tx, actor, { action: "draft.started", subjectId: id });
    return { draftId: id };
  });
}

/** "locales" is the name of the languages' own folder, and keys index plain objects. */
export const isReserved = (key: string) => key === "locales" || key in {};

export async function startConcept(actor: StaffActor, input: NewConceptInput) {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const workshop = await openWorkshop(db, actor);
  const plain = keyFrom(input.name);
  const key = isReserved(plain) ? `${plain}_concept` : plain;
  const taken = workshop.findLatest("concept", key);
  if (taken) {
    throw new Refusal(
      "conflict",
      `There is already a concept called ${conceptLabel(taken)}. Edit that one, or give this one a fuller name.`,
    );
  }
  const clinic = await db.clinic.findUniqueOrThrow({ where: { id: actor.clinicId } });
  const document = newConceptDocument({ ...input, key }, workshop.concepts, clinic.name);
  return begin(
    actor,
    { key, document, base: null },
    `There is already a draft of ${input.name}. Carry on with that one, or give this one a fuller name.`,
  );
}

export async function startLanguage(actor: StaffActor, { language, direction }: NewLanguageInput) {
  requireAdmin(actor);
  const workshop = await openWorkshop(backendOf(actor).db, actor);
  if (workshop.findLatest("locale", language)) {
    throw new Refusal("conflict", "That language has already been added. Edit it instead.");
  }
  const base = languageDocumentOf(language, workshop);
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
  const workshop = await openWorkshop(backendOf(actor).db, actor);
  const base = workshop.findLatest(kind, key) && releasedDocument(kind, key, workshop);
  if (!base) throw notFound(NOUNS[kind]);
  return begin(actor, { key, document: base, base });
}
