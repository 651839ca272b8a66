import type { Transaction } from "@playpath/db";
import { LOCALE_FILE, type OpenRelease } from "@playpath/game-core";
import { briefIn, exemplarsIn, picturesIn, stringKey } from "@playpath/game-core/language";
import { backendOf, type StaffActor } from "../../auth/actor";
import { fromJson } from "../../base/stored-json";
import { conceptLabel, STAFF_LANGUAGE } from "../library";
import { newestOf, playingOf } from "../lineage";
import { openOneOfEach } from "../releases";
import { stringsLacking } from "../stand-ins";
import { appraise } from "./appraisal";
import { type DraftDocument, sha256Of } from "./document";
import { DIRECTION_KEY, partsOf } from "./language-parts";
import { openDraft } from "./storage";
import { openWorkshop } from "./workshop";

async function staffNames(tx: Transaction, { clinicId }: StaffActor, ids: string[]) {
  const where = { clinicId, id: { in: ids } };
  const staff = await tx.staff.findMany({ where, select: { id: true, name: true } });
  return new Map(staff.map(({ id, name }) => [id, name]));
}

function describeConcept(release: OpenRelease) {
  const brief = briefIn(release);
  const [plainest] = exemplarsIn(brief, ["isolated"]);
  return {
    key: release.key,
    label: conceptLabel(release),
    category: brief.category,
    picture: plainest && picturesIn(release)[plainest.asset_key],
    learningNodes: brief.learning_nodes,
  };
}

function directionOf(locale: OpenRelease | undefined): "ltr" | "rtl" {
  const strings = locale?.documents[LOCALE_FILE] as Record<string, string> | undefined;
  return strings?.[DIRECTION_KEY] === "rtl" ? "rtl" : "ltr";
}

/** A draft, with all that its editor offers. Any of the clinic's staff may look. */
export async function readDraft(actor: StaffActor, draftId: string) {
  const { db } = backendOf(actor);
  const draft = await openDraft(db, actor, draftId);
  const { id, key, document, revision, savedAt, savedBy } = draft;
  const workshop = await openWorkshop(db, actor);
  return {
    id,
    key,
    document,
    revision,
    savedAt: savedAt.toISOString(),
    savedBy: (await staffNames(db, actor, [savedBy])).get(savedBy) ?? "",
    isNew: !workshop.findLatest(document.kind, key),
    checklist: appraise(draft, workshop).checklist,
    concepts: workshop.concepts.map(describeConcept),
    languages: workshop.languages.map((language) => ({
      key: language,
      direction: directionOf(workshop.find("locale", language)),
    })),
    parts: document.kind === "locale" ? partsOf(key, workshop) : [],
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
  const names = await staffNames(
    db,
    actor,
    rows.map(({ savedBy }) => savedBy),
  );
  const { standing, latest, find, english } = await openWorkshop(db, actor);
  const playing = await openOneOfEach(db, actor, standing);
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
        savedBy: names.get(savedBy) ?? "",
      };
    }),
    inReview: standing.lineages
      .filter(({ releases }) => newestOf(releases) !== playingOf(releases))
      .map(({ kind, key }) => ({ kind, key })),
    /** The languages that play without strings that an upgrade has added. */
    lacking: playing.all
      .filter(({ kind }) => kind === "locale")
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
