import type { Transaction } from "@playpath/db";
import { type Release, refOf } from "@playpath/game-core";

export interface StorableRelease extends Release {
  readonly blobs: readonly { sha256: string; bytes: Uint8Array<ArrayBuffer> }[];
}

/** Shipped content has neither. */
export interface ReleaseOwner {
  readonly clinicId: string | null;
  readonly learnerId: string | null;
}

const RELEASES_LOCK = 72_707_371;

/** Changes to what is released take turns. */
export const lockReleases = (tx: Transaction) =>
  tx.$executeRaw`SELECT pg_advisory_xact_lock(${RELEASES_LOCK})`;

/** Makes it the newest of its owner's releases of its key. The same files are stored only once. */
export async function storeRelease(
  tx: Transaction,
  release: StorableRelease,
  { authorId, createdAt, ...owner }: ReleaseOwner & { authorId: string | null; createdAt: Date },
): Promise<string> {
  const where = { ...owner, kind: release.kind, key: release.key };
  const earlier = await tx.release.findMany({ where });
  const stored = earlier.find(({ checksum }) => checksum === release.checksum);
  if (stored?.isCurrent) return stored.id;

  const newest = { isCurrent: true, rank: Math.max(0, ...earlier.map(({ rank }) => rank)) + 1 };
  await tx.release.updateMany({ where: { ...where, isCurrent: true }, data: { isCurrent: false } });
  if (stored) return (await tx.release.update({ where: { id: stored.id }, data: newest })).id;

  await tx.blob.createMany({ data: [...release.blobs], skipDuplicates: true });
  const files = Object.entries(release.files).map(([path, sha256]) => ({ path, sha256 }));
  const { id } = await tx.release.create({
    data: {
      ...refOf(release),
      ...owner,
      ...newest,
      authorId,
      createdAt,
      files: { createMany: { data: files } },
    },
  });
  return id;
}
