import type { OwnPhoto, Prisma, Transaction } from "@playpath/db";
import {
  BRIEF_FILE,
  mediaTypeOf,
  type OpenRelease,
  type Release,
  type ReleaseRef,
  refOf,
  releaseChecksum,
} from "@playpath/game-core";
import { type Brief, briefIn, ownPhotoKey } from "@playpath/game-core/language";
import { backendOf, type DeviceActor, type InClinic, type StaffActor } from "../../auth/actor";
import { learnersOf } from "../../auth/learner-scope";
import { notFound } from "../../base/refusal";
import { releasesOf } from "../../content/catalogue";
import { hashed } from "../../content/media/media-file";
import { createRelease } from "../../content/publish";
import { findReleaseFile, openStored } from "../../content/releases";
import type { OwnPhotoRole } from "./inputs";

/** The release's own pictures stay as they are, under the same keys. The photographs come after. */
function derive(shared: OpenRelease, photos: readonly OwnPhoto[]) {
  const added = photos.map(({ number, role, extension, sha256 }) => {
    const asset_key = ownPhotoKey(shared.key, number);
    const file = `images/${asset_key}.${extension}`;
    return { exemplar: { asset_key, file, role: role as OwnPhotoRole, also_shows: [] }, sha256 };
  });
  const before = briefIn(shared);
  const exemplars = [...before.exemplars, ...added.map(({ exemplar }) => exemplar)];
  const brief: Brief = { ...before, exemplars };
  const briefBlob = hashed(new TextEncoder().encode(JSON.stringify(brief)));
  const files = {
    ...shared.files,
    ...Object.fromEntries(added.map((photo) => [photo.exemplar.file, photo.sha256])),
    [BRIEF_FILE]: briefBlob.sha256,
  };
  const release: Release = { ...refOf(shared), checksum: releaseChecksum(files), files };
  return { release, briefBlob };
}

/**
 * Gives what this learner plays in place of each shared release: itself, or a private one with their
 * photographs. That is stored when first needed, so it follows whichever release the clinic plays.
 */
export async function personalise(
  tx: Transaction,
  actor: InClinic,
  learnerId: string,
  shared: Iterable<OpenRelease>,
): Promise<(release: Release) => Release> {
  const photos = await tx.ownPhoto.findMany({
    where: { learnerId, removedAt: null },
    orderBy: { number: "asc" },
  });
  const own = new Map<string, Release>();
  for (const basis of shared) {
    const theirs = photos.filter(({ conceptKey }) => conceptKey === basis.key);
    if (basis.kind !== "concept" || theirs.length === 0) continue;
    const { release, briefBlob } = derive(basis, theirs);
    own.set(basis.checksum, release);
    if (await tx.release.count({ where: { learnerId, checksum: release.checksum } })) continue;

    await tx.blob.createMany({ data: briefBlob, skipDuplicates: true });
    await createRelease(tx, release, {
      clinicId: actor.clinicId,
      learnerId,
      derivedFrom: basis.checksum,
      isCurrent: false,
      createdAt: backendOf(actor).now(),
    });
  }
  return (release) => own.get(release.checksum) ?? release;
}

/** Those of these releases that a learner may have played: shared ones, and their own. */
export function findPlayed(
  tx: Transaction,
  actor: InClinic,
  learnerId: string,
  manifest: readonly Pick<ReleaseRef, "checksum">[],
) {
  const checksum = { in: manifest.map((release) => release.checksum) };
  const where: Prisma.ReleaseWhereInput = { checksum, OR: [releasesOf(actor), { learnerId }] };
  return tx.release.findMany({ where, orderBy: [{ kind: "asc" }, { key: "asc" }] });
}

/** For use inside that learner's record, which is where access was checked. */
export const openPlayed = async (...played: Parameters<typeof findPlayed>) =>
  openStored(played[0], played[1], await findPlayed(...played));

/** Nobody reviews a private release: its sign-offs are those of the one that it was made from. */
export const asReviewed = (
  manifest: readonly ReleaseRef[],
  stored: Awaited<ReturnType<typeof findPlayed>>,
) =>
  manifest.map((release) => {
    const basis = stored.find(({ checksum }) => checksum === release.checksum)?.derivedFrom;
    return basis ? { ...release, checksum: basis } : release;
  });

/** Leaves out any file that is not of the device's own learner, or of the clinician's caseload. */
async function readPrivateFiles(actor: StaffActor | DeviceActor, sha256s: readonly string[]) {
  if (sha256s.length === 0 || (actor.kind === "staff" && !actor.isClinician)) return [];
  const { db } = backendOf(actor);
  const learner = learnersOf(actor);
  const sha256 = { in: [...sha256s] };
  const released = await db.releaseFile.findMany({
    where: { sha256, release: { learner } },
    distinct: "sha256",
    include: { blob: true },
  });
  const onBoards = await db.boardPicture.findMany({
    where: { sha256, board: { learner } },
    distinct: "sha256",
  });
  return [
    ...released.map(({ blob, path }) => ({ ...blob, mediaType: mediaTypeOf(path) })),
    ...onBoards.map((one) => ({ ...one, mediaType: mediaTypeOf(`.${one.extension}`) })),
  ];
}

export async function readContentFile(actor: StaffActor | DeviceActor, sha256: string) {
  const shared = await findReleaseFile(actor, sha256);
  if (shared) return shared;
  const [own] = await readPrivateFiles(actor, [sha256]);
  if (!own) throw notFound("File");
  return { bytes: own.bytes, mediaType: own.mediaType, isPrivate: true };
}

/** Leaves out any file that does not exist or is another clinic's or learner's. */
export async function readContentFiles(
  actor: StaffActor | DeviceActor,
  sha256s: readonly string[],
) {
  const shared = await backendOf(actor).db.releaseFile.findMany({
    where: { sha256: { in: [...sha256s] }, release: releasesOf(actor) },
    distinct: "sha256",
    select: { sha256: true, blob: { select: { bytes: true } } },
  });
  const rest = sha256s.filter((wanted) => shared.every(({ sha256 }) => sha256 !== wanted));
  const own = await readPrivateFiles(actor, rest);
  return [...shared, ...own.map(({ sha256, bytes }) => ({ sha256, blob: { bytes } }))];
}
