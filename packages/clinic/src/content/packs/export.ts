import { conceptStringsFile, type OpenRelease } from "@playpath/game-core";
import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { invalid, notFound } from "../../base/refusal";
import { ARCHIVE_LIMITS } from "../../files/inputs";
import { type ZipEntry, zipStream } from "../../files/write-zip";
import { CHECKSUMS_FILE, GAMES_LIST_FILE } from "../folder/content-folder";
import { jsonFile } from "../media/media-file";
import { currentReleases, newestReleases } from "../releases";
import { gamesListCsv } from "../reviews/queue";
import type { PackExportInput } from "./inputs";

/** For each file: its headers in the zip, and its share of the checksums and the games list. */
const BOOKKEEPING_BYTES = 1000;

/** A language's words for each concept are part of that concept, so those go with it. */
function chosenFrom(all: readonly OpenRelease[], input: PackExportInput): readonly OpenRelease[] {
  if (!("key" in input)) return all;
  const release = all.find(({ kind, key }) => kind === input.kind && key === input.key);
  if (!release) throw notFound(input.kind === "concept" ? "Concept" : "Language");
  const speaking = all.filter(({ files }) => files[conceptStringsFile(release.key)]);
  return release.kind === "locale" ? [release, ...speaking] : [release];
}

/** A pack that no clinic could import would be a poor surprise. */
async function requireWithinLimits(actor: StaffActor, releases: readonly OpenRelease[]) {
  const hashes = releases.flatMap(({ files }) => Object.values(files));
  const [total] = await backendOf(actor).db.$queryRaw<{ bytes: number | null }[]>`
    SELECT sum(octet_length(bytes))::float8 AS bytes
    FROM unnest(${hashes}::text[]) AS wanted (sha256) JOIN "Blob" USING (sha256)`;
  const entries = hashes.length + releases.length * 2;
  const bytes = (total?.bytes ?? 0) + entries * BOOKKEEPING_BYTES;
  if (bytes > ARCHIVE_LIMITS.bytes || entries > ARCHIVE_LIMITS.entries) {
    const limits = `${ARCHIVE_LIMITS.bytes / 1e6} MB and ${ARCHIVE_LIMITS.entries.toLocaleString("en")} files`;
    throw invalid(`A pack can hold ${limits}. Export the concepts one at a time.`);
  }
}

/** Laid out as a content folder is, so that an unpacked pack can be checked and shipped as one. */
async function* filesOf(
  actor: StaffActor,
  releases: readonly OpenRelease[],
): AsyncGenerator<ZipEntry> {
  const { db } = backendOf(actor);
  for (const release of releases) {
    const dir = release.kind === "locale" ? `locales/${release.key}` : release.key;
    const files = Object.entries(release.files).sort(([a], [b]) => (a < b ? -1 : 1));
    for (const [path, sha256] of files) {
      const { bytes } = await db.blob.findUniqueOrThrow({ where: { sha256 } });
      yield { path: `${dir}/${path}`, content: bytes };
    }
    yield { path: `${dir}/${CHECKSUMS_FILE}`, content: jsonFile(Object.fromEntries(files)) };
    if (release.kind === "concept") {
      yield {
        path: `${dir}/${GAMES_LIST_FILE}`,
        content: [await gamesListCsv(db, actor, [release])],
      };
    }
  }
}

/** Releases, byte for byte. It holds no sign-off, and nothing of any learner's. */
export async function exportPack(actor: StaffActor, input: PackExportInput) {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const open = input.releases === "newest" ? newestReleases : currentReleases;
  const releases = chosenFrom((await open(db, actor)).all, input);
  await requireWithinLimits(actor, releases);
  await audit(db, actor, { action: "pack.exported" });
  return {
    fileName: `playpath-${"key" in input ? input.key : "content"}${input.releases === "newest" ? "-in-review" : ""}.zip`,
    mediaType: "application/zip",
    chunks: zipStream(filesOf(actor, releases)),
  };
}
