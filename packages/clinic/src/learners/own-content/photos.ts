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
import { changeRecord, learnersOf, readRecord, requireLearner } from "../../auth/learner-scope";
import { conflict, invalid, notFound } from "../../base/refusal";
import { releasesOf } from "../../content/catalogue";
import type { Framing } from "../../content/media/inputs";
import { hashed } from "../../content/media/media-file";
import { preparePicture } from "../../content/media/picture";
import { createRelease } from "../../content/publish";
import { currentReleases, findReleaseFile, openStored } from "../../content/releases";
import { requireConsent } from "../consent";
import {
  MOST_PHOTOS_OF_A_CONCEPT,
  type OwnPhotoInput,
  type OwnPhotoRole,
  type PhotoRemovalInput,
} from "../inputs";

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

async function admitPhoto(
  tx: Transaction,
  { learnerId, conceptKey, sha256 }: { learnerId: string; conceptKey: string; sha256: string },
): Promise<void> {
  await requireConsent(tx, learnerId, "photographs");
  const inPlay = await tx.ownPhoto.findMany({ where: { learnerId, removedAt: null } });
  // One picture under two concepts could be both the answer and a distractor.
  if (inPlay.some((photo) => photo.sha256 === sha256)) {
    throw conflict("This learner already has that photograph.");
  }
  const ofConcept = inPlay.filter((photo) => photo.conceptKey === conceptKey);
  if (ofConcept.length >= MOST_PHOTOS_OF_A_CONCEPT) {
    throw invalid(
      `A learner can have at most ${MOST_PHOTOS_OF_A_CONCEPT} photographs of one concept.`,
    );
  }
}

export const listOwnPhotos = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "photos.read", async (tx) => {
    const photos = await tx.ownPhoto.findMany({
      where: { learnerId, removedAt: null },
      orderBy: [{ conceptKey: "asc" }, { number: "asc" }],
    });
    return photos.map(({ id, conceptKey, role, sha256 }) => ({
      id,
      conceptKey,
      role: role as OwnPhotoRole,
      sha256,
    }));
  });

export async function addOwnPhoto(
  actor: StaffActor,
  { learnerId, conceptKey, role }: OwnPhotoInput,
  upload: Uint8Array,
  framing?: Framing,
) {
  // A stranger is turned away before slow work is done on their file.
  await requireLearner(backendOf(actor).db, actor, { learnerId });
  const { bytes, sha256, extension } = await preparePicture(upload, "card", framing);
  return changeRecord(actor, { learnerId }, "photo.added", async (tx) => {
    const concept = (await currentReleases(tx, actor)).find("concept", conceptKey);
    if (!concept) throw notFound("Concept");
    await admitPhoto(tx, { learnerId, conceptKey, sha256 });

    const number = 1 + (await tx.ownPhoto.count({ where: { learnerId, conceptKey } }));
    const addedAt = backendOf(actor).now();
    await tx.blob.createMany({ data: { sha256, bytes }, skipDuplicates: true });
    const { id } = await tx.ownPhoto.create({
      data: { learnerId, conceptKey, number, role, sha256, extension, addedAt },
    });
    // At once, because serving, export and erasure all find a photograph through its release.
    await personalise(tx, actor, learnerId, [concept]);
    return { id, sha256 };
  });
}

/** It leaves new play. The play sessions that showed it keep it, as they keep every picture. */
export const setPhotoRemoved = (actor: StaffActor, input: PhotoRemovalInput) => {
  const { learnerId, photoId: id, removed } = input;
  const action = removed ? "photo.removed" : "photo.restored";
  return changeRecord(actor, { learnerId }, action, async (tx) => {
    const photo = await tx.ownPhoto.findFirst({ where: { id, learnerId } });
    if (!photo) throw notFound("Photograph");
    if (removed === (photo.removedAt !== null)) return;
    if (!removed) await admitPhoto(tx, photo);
    const removedAt = removed ? backendOf(actor).now() : null;
    await tx.ownPhoto.update({ where: { id }, data: { removedAt } });
  });
};
