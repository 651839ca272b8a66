import type { Prisma, Transaction } from "@playpath/db";
import {
  isDocument,
  mediaTypeOf,
  type OpenRelease,
  type ReleaseKind,
  refOf,
} from "@playpath/game-core";
import { backendOf, type InClinic } from "../auth/actor";
import { type Lineages, newestOf, playingOf, readLineages, releasesOf } from "./lineage";

export { releasesOf };

interface Stored {
  readonly id: string;
  readonly kind: string;
  readonly key: string;
  readonly checksum: string;
  readonly learnerId?: string | null;
}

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

export async function openReleases(
  tx: Transaction,
  actor: InClinic,
  where: Prisma.ReleaseWhereInput,
): Promise<OpenRelease[]> {
  const rows = await tx.release.findMany({
    where: { AND: [releasesOf(actor), where] },
    orderBy: [{ kind: "asc" }, { key: "asc" }],
  });
  return openStored(tx, actor, rows);
}

/** Opens one release of each concept and language: by default, the one that plays. */
export async function openOneOfEach(
  tx: Transaction,
  actor: InClinic,
  standing: Lineages,
  choose = playingOf,
) {
  const chosen = standing.lineages.flatMap(({ releases }) => choose(releases) ?? []);
  const all = await openStored(tx, actor, chosen);
  const find = (kind: ReleaseKind, key: string) =>
    all.find((release) => release.kind === kind && release.key === key);
  return { all, find, standing };
}

export type ChosenReleases = Awaited<ReturnType<typeof openOneOfEach>>;

/** The releases that new play uses. */
export const currentReleases = async (tx: Transaction, actor: InClinic) =>
  openOneOfEach(tx, actor, await readLineages(tx, actor));

/** The releases that an edit starts from, which may still be in review. */
export const newestReleases = async (tx: Transaction, actor: InClinic) =>
  openOneOfEach(tx, actor, await readLineages(tx, actor), newestOf);

/** A file of any release that the clinic shares among its learners. */
export async function findReleaseFile(actor: InClinic, sha256: string) {
  const file = await backendOf(actor).db.releaseFile.findFirst({
    where: { sha256, release: releasesOf(actor) },
    include: { blob: true },
  });
  return file && { bytes: file.blob.bytes, mediaType: mediaTypeOf(file.path), isPrivate: false };
}
