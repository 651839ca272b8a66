import { mediaTypeOf } from "@playpath/game-core";
import { backendOf, type DeviceActor, type StaffActor } from "../access/actor";
import { notFound } from "../refusal";
import { releasesOf } from "./releases";

export async function readContentFile(actor: StaffActor | DeviceActor, sha256: string) {
  const file = await backendOf(actor).db.releaseFile.findFirst({
    where: { sha256, release: releasesOf(actor) },
    include: { blob: true },
  });
  if (!file) throw notFound("File");
  return { bytes: file.blob.bytes, mediaType: mediaTypeOf(file.path) };
}

/** Leaves out any file that does not exist or is another clinic's. */
export const readContentFiles = (actor: StaffActor | DeviceActor, sha256s: readonly string[]) =>
  backendOf(actor).db.releaseFile.findMany({
    where: { sha256: { in: [...sha256s] }, release: releasesOf(actor) },
    distinct: "sha256",
    select: { sha256: true, blob: { select: { bytes: true } } },
  });
