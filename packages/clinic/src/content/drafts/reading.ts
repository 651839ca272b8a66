import type { OpenRelease } from "@playpath/game-core";
import { briefIn, stringKey, thumbnailOf } from "@playpath/game-core/language";
import { backendOf, type StaffActor } from "../../auth/actor";
import { fromJson } from "../../base/rows";
import { newestOf, playingOf } from "../catalogue";
import { stringsLacking } from "../fallback-strings";
import { STAFF_LANGUAGE } from "../folder/release-check";
import { conceptLabel, ofKind, openOneOfEach, readStaffNames } from "../releases";
import { type DraftDocument, sha256Of } from "./document";
import { directionOf, partsOf } from "./language";
import { openLibrary } from "./library";
import { checkDraft } from "./release";
import { openDraft } from "./storage";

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
  const { id, key, document, revision, savedAt, savedBy } = draft;
  const library = await openLibrary(db, actor);
  return {
    id,
    key,
    document,
    revision,
    savedAt: savedAt.toISOString(),
    savedBy: (await readStaffNames(db, actor))(savedBy) ?? "",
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
        picture: plainest && sha256Of(plainest.file),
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
