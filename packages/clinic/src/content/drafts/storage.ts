import type { Prisma, Transaction } from "@playpath/db";
import { extensionOf, mediaTypeOf } from "@playpath/game-core";
import { backendOf, type InClinic, requireAdmin, type StaffActor } from "../../auth/actor";
import { conflict, invalid, notFound } from "../../base/refusal";
import { fromJson } from "../../base/rows";
import { releasesOf } from "../catalogue";
import type { Framing, PictureShape } from "../media/inputs";
import { type MediaFile, prepareAudio } from "../media/media-file";
import { preparePicture } from "../media/picture";
import { findReleaseFile } from "../releases";
import { type DraftDocument, fileName, filesNamedBy, sha256InName } from "./document";
import type { DraftRevision } from "./inputs";

export async function openDraft(tx: Transaction, { clinicId }: StaffActor, draftId: string) {
  const row = await tx.draft.findFirst({ where: { id: draftId, clinicId } });
  if (!row) throw notFound("Draft");
  return {
    ...row,
    document: fromJson<DraftDocument>(row.document),
    base: fromJson<DraftDocument | null>(row.base),
  };
}

export type Draft = Awaited<ReturnType<typeof openDraft>>;

export const savedMeanwhile = () =>
  conflict("This draft has been changed by someone else, or in another tab.");

export const savedNow = (actor: StaffActor) => ({
  savedAt: backendOf(actor).now(),
  savedBy: actor.id,
});

/** Refuses unless the draft is still as the admin last saw it. Gives its new revision. */
export async function revise(
  tx: Transaction,
  actor: StaffActor,
  { draftId, revision }: DraftRevision,
  change: Pick<Prisma.DraftUpdateInput, "document" | "base"> = {},
): Promise<number> {
  const { count } = await tx.draft.updateMany({
    where: { id: draftId, clinicId: actor.clinicId, revision },
    data: { ...change, ...savedNow(actor), revision: revision + 1 },
  });
  if (count === 0) throw savedMeanwhile();
  return revision + 1;
}

/** How long a file outlives its place in the draft, so that a removal can be undone. */
const UNUSED_FILE_MS = 24 * 60 * 60 * 1000;

async function addFile(actor: StaffActor, draftId: string, prepare: () => Promise<MediaFile>) {
  requireAdmin(actor);
  const { db, now } = backendOf(actor);
  await openDraft(db, actor, draftId);
  const file = await prepare();
  await db.$transaction(async (tx) => {
    // It may have been discarded while the picture was being prepared.
    await openDraft(tx, actor, draftId);
    await tx.draftFile.upsert({
      where: { draftId_sha256: { draftId, sha256: file.sha256 } },
      create: { ...file, draftId, addedAt: now() },
      update: { addedAt: now() },
      select: { sha256: true },
    });
  });
  return { file: fileName(file) };
}

/** Gives the name by which the draft's document can then use it. */
export const addDraftPicture = (
  actor: StaffActor,
  { draftId, shape, framing }: { draftId: string; shape: PictureShape; framing?: Framing },
  bytes: Uint8Array,
) => addFile(actor, draftId, () => preparePicture(bytes, shape, framing));

export const addDraftRecording = (
  actor: StaffActor,
  draftId: string,
  bytes: Uint8Array<ArrayBuffer>,
) => addFile(actor, draftId, async () => prepareAudio(bytes));

/** One of the draft's own files, or else one from a release. */
export async function readDraftFile(actor: StaffActor, draftId: string, sha256: string) {
  const own = await backendOf(actor).db.draftFile.findFirst({
    where: { sha256, draft: { id: draftId, clinicId: actor.clinicId } },
  });
  if (own) return { bytes: own.bytes, mediaType: mediaTypeOf(fileName(own)), isPrivate: false };
  const released = await findReleaseFile(actor, sha256);
  if (!released) throw notFound("File");
  return released;
}

/** Naming a file must not reach another clinic's, or one that is private to a learner. */
async function requireOwnFiles(tx: Transaction, actor: InClinic, draftId: string, named: string[]) {
  const sha256 = { in: named.map(sha256InName) };
  const own = await tx.draftFile.findMany({ where: { draftId, sha256 }, omit: { bytes: true } });
  const released = await tx.releaseFile.findMany({ where: { sha256, release: releasesOf(actor) } });
  const known = new Set([
    ...own.map(fileName),
    ...released.map((file) => fileName({ ...file, extension: extensionOf(file.path) })),
  ]);
  if (named.some((name) => !known.has(name))) {
    throw invalid("A picture or recording is no longer here. Add it again.");
  }
}

/** At a save: checks the files it names, restarts the clock on any it leaves out, and drops the expired. */
export async function settleFiles(
  tx: Transaction,
  actor: StaffActor,
  draft: Draft,
  saved: DraftDocument,
) {
  const draftId = draft.id;
  const now = backendOf(actor).now();
  const named = filesNamedBy(saved);
  await requireOwnFiles(tx, actor, draftId, named);
  const removed = filesNamedBy(draft.document).filter((name) => !named.includes(name));
  if (removed.length > 0) {
    const where = { draftId, sha256: { in: removed.map(sha256InName) } };
    await tx.draftFile.updateMany({ where, data: { addedAt: now } });
  }
  const unused = { draftId, sha256: { notIn: named.map(sha256InName) } };
  const expired = { addedAt: { lt: new Date(now.getTime() - UNUSED_FILE_MS) } };
  await tx.draftFile.deleteMany({ where: { ...unused, ...expired } });
}
