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
