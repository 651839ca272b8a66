import { mediaTypeOf } from "@playpath/game-core";
import { backendOf, type DeviceActor, type StaffActor } from "../../auth/actor";
import { learnersOf } from "../../auth/learner-scope";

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
