import type { Prisma, Transaction } from "@playpath/db";
import {
  isDocument,
  type OpenRelease,
  type ReleaseKind,
  type ReleaseRef,
  refOf,
} from "@playpath/game-core";
import { backendOf, type InClinic } from "../access/actor";

/** Shipped content, and the clinic's own. */
export const releasesOf = ({ clinicId }: InClinic): Prisma.ReleaseWhereInput => ({
  OR: [{ clinicId: null }, { clinicId }],
});

export const inManifest = (manifest: readonly ReleaseRef[]): Prisma.ReleaseWhereInput => ({
  checksum: { in: manifest.map((release) => release.checksum) },
});

async function open(
  tx: Transaction,
  { id: releaseId, ...release }: { id: string; kind: string; key: string; checksum: string },
): Promise<OpenRelease> {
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

export async function openReleases(
  tx: Transaction,
  actor: InClinic,
  where: Prisma.ReleaseWhereInput,
): Promise<OpenRelease[]> {
  const cache = backendOf(actor).openReleases;
  const rows = await tx.release.findMany({
    where: { AND: [releasesOf(actor), where] },
    orderBy: [{ kind: "asc" }, { key: "asc" }],
  });
  const releases: OpenRelease[] = [];
  for (const row of rows) {
    const release = cache.get(row.id) ?? (await open(tx, row));
    cache.set(row.id, release);
    releases.push(release);
  }
  return releases;
}

/** The releases that new play uses. */
export async function currentReleases(tx: Transaction, actor: InClinic) {
  const all = await openReleases(tx, actor, { isCurrent: true });
  const find = (kind: ReleaseKind, key: string) =>
    all.find((release) => release.kind === kind && release.key === key);
  return { all, find };
}
