import { mediaTypeOf } from "@playpath/game-core";
import { backendOf, type DeviceActor, type StaffActor } from "../auth/actor";
import { notFound } from "../base/refusal";
import { readPrivateFiles } from "../learners/own-content/private-files";
import { releasesOf } from "./releases";

export async function readContentFile(actor: StaffActor | DeviceActor, sha256: string) {
  const file = await backendOf(actor).db.releaseFile.findFirst({
    where: { sha256, release: releasesOf(actor) },
    include: { blob: true },
  });
  if (file) return { bytes: file.blob.bytes, mediaType: mediaTypeOf(file.path), isPrivate: false };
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
