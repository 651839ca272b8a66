import type { Prisma, Release, Transaction } from "@playpath/db";
import { type OpenRelease, type ReleaseKind, type ReleaseRef, refOf } from "@playpath/game-core";
import { backendOf, type Operator, requireAdmin, type StaffActor } from "../auth/actor";
import { audit } from "../auth/audit";
import { invalid } from "../base/refusal";
import type { ByteSource } from "../files/heavy-work";
import { playingOf, readCatalogue } from "./catalogue";
import { readContentFolder } from "./folder/content-folder";
import { type FolderRelease, type FoundFile, releaseFrom } from "./folder/release-check";
import { hashed } from "./media/media-file";

/** Shipped content has no clinic and no author. */
type Origin = Pick<Release, "clinicId" | "authorId" | "createdAt">;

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

/** The blobs of its files must be stored already. */
export function createRelease(
  tx: Transaction,
  release: ReleaseRef & Pick<OpenRelease, "files">,
  row: Omit<Prisma.ReleaseCreateManyInput, keyof ReleaseRef>,
) {
  const data = Object.entries(release.files).map(([path, sha256]) => ({ path, sha256 }));
  return tx.release.create({
    data: { ...refOf(release), ...row, files: { createMany: { data } } },
  });
}

/** Makes it the newest of its owner's releases of its key. The same files are stored only once. */
async function storeRelease(tx: Transaction, release: FolderRelease, origin: Origin) {
  const where = {
    clinicId: origin.clinicId,
    learnerId: null,
    kind: release.kind,
    key: release.key,
  };
  const earlier = await tx.release.findMany({ where });
  const stored = earlier.find(({ checksum }) => checksum === release.checksum);
  if (stored?.isCurrent) return stored.id;

  const newest = { isCurrent: true, rank: Math.max(0, ...earlier.map(({ rank }) => rank)) + 1 };
  await tx.release.updateMany({ where: { ...where, isCurrent: true }, data: { isCurrent: false } });
  if (stored) return (await tx.release.update({ where: { id: stored.id }, data: newest })).id;

  await tx.blob.createMany({ data: [...release.blobs], skipDuplicates: true });
  return (await createRelease(tx, release, { ...origin, ...newest })).id;
}

export interface Publication {
  readonly kind: ReleaseKind;
  readonly key: string;
  readonly files: readonly (FoundFile | { path: string; bytes: Uint8Array })[];
}

/** A release is for ever, and one that could not be opened would stop all of the clinic's play. */
function seal(publication: Publication) {
  const found = publication.files.map(
    (file): FoundFile =>
      "sha256" in file ? file : { path: file.path, ...hashed(new Uint8Array(file.bytes)) },
  );
  const read = releaseFrom(publication, found);
  if (!read.ok) throw invalid(read.problem.join("; "));
  return read.value;
}

/** Makes these files the clinic's newest release of the key, unless they already are. */
export async function publishRelease(tx: Transaction, actor: StaffActor, publication: Publication) {
  requireAdmin(actor);
  const release = seal(publication);
  const releasesNow = async () =>
    (await readCatalogue(tx, actor)).lineageOf(release)?.releases ?? [];

  await lockReleases(tx);
  const changed = (await releasesNow())[0]?.checksum !== release.checksum;
  if (changed) {
    const subjectId = await storeRelease(tx, release, {
      clinicId: actor.clinicId,
      authorId: actor.id,
      createdAt: backendOf(actor).now(),
    });
    await audit(tx, actor, { action: "release.published", subjectId });
  }

  const releases = await releasesNow();
  return {
    ...refOf(release),
    changed,
    /** False while an approved release plays instead. */
    playing: playingOf(releases)?.checksum === release.checksum,
    /** Publishing the same files again does not undo a withdrawal. */
    withdrawn: releases[0]?.withdrawn ?? false,
  };
}

/**
 * Stores each sound folder as a shipped release and makes it the newest. A folder with a
 * problem is left out, so its last sound release, if there is one, stays in play.
 */
export async function importContent(operator: Operator, contentDir: string) {
  const { db, now } = backendOf(operator);
  const { releases, problems } = await readContentFolder(contentDir);

  await db.$transaction(async (tx) => {
    await lockReleases(tx);
    const shipped = { clinicId: null, authorId: null, createdAt: now() };
    for (const release of releases) await storeRelease(tx, release, shipped);
  });
  return { releases: releases.length, problems };
}
