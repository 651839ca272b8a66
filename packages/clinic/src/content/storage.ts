import type { Transaction } from "@playpath/db";
import { type Release, refOf } from "@playpath/game-core";
import type { ByteSource } from "../files/byte-source";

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

/** Prisma and the embedded database each keep many times the memory of the largest value sent. */
const PIECE_BYTES = 250_000;

/** Stores a file of any size with little memory, by sending it in pieces. */
export async function storeBlob(tx: Transaction, sha256: string, file: ByteSource): Promise<void> {
  if (file.length <= PIECE_BYTES) {
    await tx.$executeRaw`
      INSERT INTO "Blob" (sha256, bytes) VALUES (${sha256}, ${await file.subarray()})
      ON CONFLICT DO NOTHING`;
    return;
  }
  await tx.$executeRaw`CREATE TEMPORARY TABLE blob_piece (start integer, bytes bytea)`;
  for (let start = 0; start < file.length; start += PIECE_BYTES) {
    const piece = await file.subarray(start, start + PIECE_BYTES);
    await tx.$executeRaw`INSERT INTO blob_piece VALUES (${start}, ${piece})`;
  }
  await tx.$executeRaw`
    INSERT INTO "Blob" (sha256, bytes)
    SELECT ${sha256}, string_agg(bytes, '') FROM (SELECT bytes FROM blob_piece ORDER BY start) AS piece
    ON CONFLICT DO NOTHING`;
  await tx.$executeRaw`DROP TABLE blob_piece`;
}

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
