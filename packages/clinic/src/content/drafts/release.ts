import type { Transaction } from "@playpath/db";
import {
  conceptStringsFile,
  describeProblem,
  guaranteed,
  type OpenRelease,
  type ReleaseKind,
} from "@playpath/game-core";
import {
  briefIn,
  conceptStringKeys,
  defaultSettings,
  stringsIn,
} from "@playpath/game-core/language";
import { activityPlaying } from "@playpath/game-core/schemas";
import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { conflict, invalid } from "../../base/refusal";
import { asJson } from "../../base/rows";
import { asHeavyStep } from "../../files/heavy-work";
import { checkRelease, STAFF_LANGUAGE } from "../folder/release-check";
import { lockReleases, type Publication, publishRelease } from "../publish";
import { type Find, findingIn, tryGame } from "../releases";
import { assembleConcept, conceptDocumentOf } from "./concept";
import { briefFindings, conceptChecklist } from "./concept-checklist";
import type { DraftDocument } from "./document";
import { blocker } from "./findings";
import type { DraftRevision, PreviewDraftInput } from "./inputs";
import {
  assembleLanguage,
  isReleasable,
  languageChecklist,
  languageDocumentOf,
  partsOf,
} from "./language";
import { type Assembled, type Library, openLibrary, stringsOf } from "./library";
import { isSame } from "./merge";
import { type Draft, openDraft, revise, savedMeanwhile } from "./storage";

export type Drafted = Pick<Draft, "key" | "document" | "base">;

/** What the releases now hold, in a draft's form. */
export function releasedDocument(kind: ReleaseKind, key: string, library: Library) {
  if (kind === "locale") return languageDocumentOf(key, library);
  const release = library.findLatest(kind, key);
  return release ? conceptDocumentOf(release) : null;
}

function examine({ key, document }: Drafted, library: Library) {
  if (document.kind === "concept") {
    const release = assembleConcept(key, document, library.findLatest("concept", key));
    return { releases: [release], findings: conceptChecklist(release, document, library) };
  }
  const parts = partsOf(key, library);
  const ready = parts.filter((part) => isReleasable(part, document));
  const releases = assembleLanguage(key, document, ready, library);
  return { releases, findings: languageChecklist(key, document, { parts, releases }, library) };
}

/** The releases that a draft would make, and what stands in their way. */
export function checkDraft(draft: Drafted, library: Library) {
  const examined = examine(draft, library);
  const releases = examined.releases.filter(
    ({ kind, key, checksum }) => library.findLatest(kind, key)?.checksum !== checksum,
  );
  // Releasing would silently undo whatever has been released since the draft began.
  const outdated = !isSame(draft.base, releasedDocument(draft.document.kind, draft.key, library));
  const checklist = outdated
    ? [blocker("outdated")]
    : [...(releases.length === 0 ? [blocker("unchanged")] : []), ...examined.findings];
  return { releases, checklist };
}

/** A language can bring a release of every concept with it, and they stand or fall together. */
const RELEASE_MS = 30_000;

/** Gathers a release's bytes, and puts them through the checks that a shipped folder passes. */
async function gather(tx: Transaction, draftId: string, release: Assembled): Promise<Publication> {
  const { kind, key } = release;
  const sha256 = { in: Object.values(release.files) };
  const stored = [
    ...(await tx.blob.findMany({ where: { sha256 } })),
    ...(await tx.draftFile.findMany({ where: { draftId, sha256 } })),
  ];
  const bytes = new Map([
    ...stored.map((one) => [one.sha256, one.bytes] as const),
    ...release.written,
  ]);
  const files = Object.entries(release.files).map(([path, sha256]) => ({
    path,
    sha256,
    bytes: guaranteed(bytes.get(sha256), path),
  }));
  const checked = checkRelease({ kind, key, name: key }, files);
  if (!checked.ok) throw invalid(checked.problem.join("; "));
  return { kind, key, files };
}

const checksumsOf = ({ findLatest }: Library, releases: readonly Assembled[]) =>
  releases.map(({ kind, key }) => findLatest(kind, key)?.checksum).join();

/** Whether the draft has words in a part that the releases still lack. */
const hasLeftovers = (draft: DraftDocument, released: DraftDocument) =>
  Object.entries(draft.words).some(
    ([group, lines]) => !released.words[group] && Object.keys(stringsOf(lines)).length > 0,
  );

async function releaseReady(actor: StaffActor, seen: DraftRevision) {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const draft = await openDraft(db, actor, seen.draftId);
  if (draft.revision !== seen.revision) throw savedMeanwhile();
  const library = await openLibrary(db, actor);
  const { releases, checklist } = checkDraft(draft, library);
  if (checklist.some(({ blocks }) => blocks)) {
    throw invalid("This draft is not ready to release. Its checklist says why.");
  }
  const publications: Publication[] = [];
  for (const one of releases) publications.push(await gather(db, draft.id, one));

  async function publishAll(tx: Transaction) {
    await lockReleases(tx);
    if (checksumsOf(await openLibrary(tx, actor), releases) !== checksumsOf(library, releases)) {
      throw conflict("Something else has just been released. Try again.");
    }
    const published = [];
    for (const publication of publications) {
      const { kind, key, playing, withdrawn } = await publishRelease(tx, actor, publication);
      if (withdrawn) {
        throw conflict(
          `This is the very release of ${key} that was withdrawn. Change it, or reinstate it from its history.`,
        );
      }
      published.push({ kind, key, playing });
    }

    const base =
      draft.kind === "locale" && languageDocumentOf(draft.key, await openLibrary(tx, actor));
    await revise(tx, actor, seen, base ? { base: asJson(base) } : {});
    const draftRemains = !!base && hasLeftovers(draft.document, base);
    if (!draftRemains) await tx.draft.delete({ where: { id: draft.id } });
    return { published, draftRemains };
  }
  return db.$transaction(publishAll, { timeout: RELEASE_MS });
}

/** Releases all that the draft has ready. It ends, unless it is a language with parts to finish. */
export const releaseDraft = (actor: StaffActor, seen: DraftRevision) =>
  asHeavyStep(() => releaseReady(actor, seen));

const UNWRITTEN = "…";

function releasesIn({ key, document }: Drafted, library: Library): OpenRelease[] {
  if (document.kind === "locale") {
    return assembleLanguage(key, document, partsOf(key, library), library);
  }
  const release = assembleConcept(key, document, library.findLatest("concept", key));
  if (briefFindings(release, document).some(({ code }) => code === "no_picture")) {
    throw invalid("Add all six pictures, and the games can be tried here.");
  }
  return [release];
}

/** So that unfinished work can be tried. A learner is never given English for a missing string. */
function filledWithEnglish(
  release: OpenRelease,
  language: string,
  english: OpenRelease | undefined,
) {
  const { kind, key, checksum, files } = release;
  const gaps =
    kind === "locale"
      ? (english?.documents ?? {})
      : {
          [conceptStringsFile(language)]: {
            ...Object.fromEntries(
              conceptStringKeys(briefIn(release)).map((one) => [one, UNWRITTEN]),
            ),
            ...stringsIn(release, STAFF_LANGUAGE),
          },
        };
  const documents = { ...release.documents };
  for (const [path, strings] of Object.entries(gaps)) {
    documents[path] = Object.assign({}, strings, documents[path]);
  }
  return { kind, key, checksum, files, documents };
}

/** One game as a learner would meet it, were the draft released. */
export async function previewDraft(actor: StaffActor, input: PreviewDraftInput) {
  const { concept, language, template } = input;
  const { db } = backendOf(actor);
  const draft = await openDraft(db, actor, input.draftId);
  const library = await openLibrary(db, actor);
  const drafted = findingIn(releasesIn(draft, library), library.find);
  const find: Find = (kind, key) => {
    const release = drafted(kind, key);
    return release && filledWithEnglish(release, language, library.english);
  };

  const locale = find("locale", language);
  const loaded = tryGame(find, concept, template, language);
  if (!loaded.ok || !locale) {
    const causes = loaded.ok ? [] : new Set(loaded.problem.map(describeProblem));
    throw invalid(`This game cannot be played yet. ${[...causes].join("; ")}`);
  }
  return {
    activity: activityPlaying(template).activity,
    settings: defaultSettings(template, [concept]),
    content: loaded.value.content,
    locale,
  };
}
