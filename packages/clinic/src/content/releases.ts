import type { Release, Transaction } from "@playpath/db";
import {
  isDocument,
  mediaTypeOf,
  type OpenRelease,
  type ReleaseKind,
  refOf,
} from "@playpath/game-core";
import {
  briefIn,
  defaultSettings,
  loadContent,
  stringKey,
  stringsIn,
} from "@playpath/game-core/language";
import { backendOf, type InClinic } from "../auth/actor";
import { type Catalogue, newestOf, playingOf, readCatalogue, releasesOf } from "./catalogue";
import { STAFF_LANGUAGE } from "./folder/release-check";

export const conceptLabel = (release: OpenRelease) =>
  stringsIn(release, STAFF_LANGUAGE)[stringKey.label(release.key)] ?? release.key;

/** The names of the concepts among these releases, by their keys. */
export const conceptLabels = (releases: readonly OpenRelease[]) =>
  Object.fromEntries(ofKind("concept", releases).map((one) => [one.key, conceptLabel(one)]));

export type Find = (kind: ReleaseKind, key: string) => OpenRelease | undefined;

/** Looks among these releases, and then as `otherwise` does. */
export const findingIn =
  (releases: readonly OpenRelease[], otherwise?: Find): Find =>
  (kind, key) =>
    releases.find((one) => one.kind === kind && one.key === key) ?? otherwise?.(kind, key);

export const ofKind = <T extends { kind: string }>(kind: ReleaseKind, all: readonly T[]) =>
  all.filter((one) => one.kind === kind);

export const tryGame = (find: Find, concept: string, template: string, language: string) =>
  loadContent({ settings: defaultSettings(template, [concept]), language, find });

/** What keeps each of a concept's games from being played in English. */
export const problemsPlaying = (find: Find, release: OpenRelease) =>
  briefIn(release).games.flatMap(({ template }) => {
    const loaded = tryGame(find, release.key, template, STAFF_LANGUAGE);
    return loaded.ok ? [] : loaded.problem.map((problem) => ({ ...problem, template }));
  });

type Stored = Pick<Release, "id" | "kind" | "key" | "checksum"> & { learnerId?: string | null };

async function open(tx: Transaction, { id: releaseId, ...release }: Stored): Promise<OpenRelease> {
  const files = await tx.releaseFile.findMany({ where: { releaseId } });
  const documents = await tx.releaseFile.findMany({
    where: { releaseId, path: { in: files.map((file) => file.path).filter(isDocument) } },
    include: { blob: true },
  });
  return {
    ...refOf({ ...release, kind: release.kind as ReleaseKind }),
    files: Object.fromEntries(files.map(({ path, sha256 }) => [path, sha256])),
    documents: Object.fromEntries(
      documents.map(({ path, blob }) => [path, JSON.parse(new TextDecoder().decode(blob.bytes))]),
    ),
  };
}

/** The caller has made sure that the actor may see these. */
export async function openStored(tx: Transaction, actor: InClinic, rows: readonly Stored[]) {
  const cache = backendOf(actor).openReleases;
  const releases: OpenRelease[] = [];
  for (const row of rows) {
    const release = cache.get(row.id) ?? (await open(tx, row));
    // A learner's own is never kept: another process may erase them.
    if (!row.learnerId) cache.set(row.id, release);
    releases.push(release);
  }
  return releases;
}

export const openIfAny = async (
  tx: Transaction,
  actor: InClinic,
  row: Stored | null | undefined,
) => (row ? (await openStored(tx, actor, [row]))[0] : undefined);

/** Opens one release of each concept and language: by default, the one that plays. */
export async function openOneOfEach(
  tx: Transaction,
  actor: InClinic,
  catalogue: Catalogue,
  choose = playingOf,
) {
  const chosen = catalogue.lineages.flatMap(({ releases }) => choose(releases) ?? []);
  const all = await openStored(tx, actor, chosen);
  return { all, find: findingIn(all), catalogue };
}

export type ChosenReleases = Awaited<ReturnType<typeof openOneOfEach>>;

/** The releases that new play uses. */
export const currentReleases = async (tx: Transaction, actor: InClinic) =>
  openOneOfEach(tx, actor, await readCatalogue(tx, actor));

/** The releases that an edit starts from, which may still be in review. */
export const newestReleases = async (tx: Transaction, actor: InClinic) =>
  openOneOfEach(tx, actor, await readCatalogue(tx, actor), newestOf);

/** A file of any release that the clinic shares among its learners. */
export async function findReleaseFile(actor: InClinic, sha256: string) {
  const file = await backendOf(actor).db.releaseFile.findFirst({
    where: { sha256, release: releasesOf(actor) },
    include: { blob: true },
  });
  return file && { bytes: file.blob.bytes, mediaType: mediaTypeOf(file.path), isPrivate: false };
}
