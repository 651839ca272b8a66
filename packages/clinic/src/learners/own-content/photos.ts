import type { Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../../auth/actor";
import { changeRecord, learnersOf, readRecord } from "../../auth/learner-scope";
import { conflict, invalid, notFound } from "../../base/refusal";
import type { Framing } from "../../content/media/inputs";
import { preparePicture } from "../../content/media/picture";
import { currentReleases } from "../../content/releases";
import { requireConsent } from "../consent";
import {
  MOST_PHOTOS_OF_A_CONCEPT,
  type OwnPhotoInput,
  type OwnPhotoRole,
  type PhotoRemovalInput,
} from "./inputs";
import { personalise } from "./private-releases";

/** For turning away a stranger before slow work is done on their file. */
export async function requireOwnLearner(actor: StaffActor, learnerId: string) {
  const where = { AND: [learnersOf(actor), { id: learnerId }] };
  const learner = await backendOf(actor).db.learner.findFirst({ where });
  if (!learner) throw notFound("Learner");
  return learner;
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
  await requireOwnLearner(actor, learnerId);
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
