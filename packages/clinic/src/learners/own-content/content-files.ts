import { mediaTypeOf } from "@playpath/game-core";
import { backendOf, type DeviceActor, type StaffActor } from "../../auth/actor";
import { learnersOf } from "../../auth/learner-scope";
import { notFound } from "../../base/refusal";
import { releasesOf } from "../../content/catalogue";
import { findReleaseFile } from "../../content/releases";

/** Leaves out any file that is not of the device's own learner, or of the clinician's caseload. */
export async function readPrivateFiles(
  actor: StaffActor | DeviceActor,
  sha256s: readonly string[],
) {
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
    ...onBoards.map(({ extension, ...picture }) => ({
      sha256: picture.sha256,
      bytes: picture.bytes,
      mediaType: mediaTypeOf(`.${extension}`),
    })),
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
