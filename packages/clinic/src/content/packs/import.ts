import type { Transaction } from "@playpath/db";
import { backendOf, requireAdmin, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { invalid } from "../../base/refusal";
import type { ByteSource } from "../../files/heavy-work";
import { asHeavyStep, type ScratchFile, withScratchFile } from "../../files/heavy-work";
import { openZip, requireUndamaged } from "../../files/read-zip";
import { openLibrary } from "../drafts/library";
import { STAFF_LANGUAGE } from "../folder/release-check";
import { lockReleases, publishRelease, storeBlob } from "../publish";
import { checkEntry } from "./check";
import { type Candidate, findFolders, readFolder } from "./read-pack";

/** Storing 200 MB takes a while, and a pack stands or falls as a whole. */
const IMPORT_MS = 120_000;
const PROBLEMS_NAMED = 5;

async function readPack(actor: StaffActor, upload: ByteSource, disk: ScratchFile) {
  requireAdmin(actor);
  const archive = await openZip(upload);
  await requireUndamaged(archive);
  const { folders, strays } = await findFolders(archive);
  const library = await openLibrary(backendOf(actor).db, actor);
  const localeFiles = Object.keys(library.find("locale", STAFF_LANGUAGE)?.documents ?? {});
  const pack: Candidate[] = [];
  for (const folder of folders) pack.push(await readFolder(folder, localeFiles, disk));
  return { pack, strays, library };
}

/** Changes nothing. */
export async function previewPack(actor: StaffActor, upload: ByteSource) {
  const { pack, strays, library } = await withScratchFile((disk) => readPack(actor, upload, disk));
  return { entries: pack.map((one) => checkEntry(one, pack, library)), strays };
}
export type PackPreview = Awaited<ReturnType<typeof previewPack>>;

async function storeMedia(tx: Transaction, files: Candidate["files"]): Promise<void> {
  const where = { sha256: { in: files.map(({ sha256 }) => sha256) } };
  const stored = await tx.blob.findMany({ where, select: { sha256: true } });
  const known = new Set(stored.map(({ sha256 }) => sha256));
  for (const { sha256, onDisk } of files) {
    if (!onDisk || known.has(sha256)) continue;
    await storeBlob(tx, sha256, onDisk);
    known.add(sha256);
  }
}

function publishPack(actor: StaffActor, pack: readonly Candidate[]) {
  return backendOf(actor).db.$transaction(
    async (tx) => {
      await lockReleases(tx);
      const library = await openLibrary(tx, actor);
      const entries = pack.map((one) => ({ ...checkEntry(one, pack, library), files: one.files }));
      const problems = entries.flatMap((entry) => entry.problems).slice(0, PROBLEMS_NAMED);
      if (problems.length > 0) throw invalid(`Nothing was imported. ${problems.join("; ")}`);
      const published = [];
      for (const entry of entries.filter(({ effect }) => effect !== "unchanged")) {
        await storeMedia(tx, entry.files);
        const { kind, key, checksum, playing } = await publishRelease(tx, actor, entry);
        published.push({ kind, key, checksum, playing });
      }
      await audit(tx, actor, { action: "pack.imported" });
      return { published };
    },
    { timeout: IMPORT_MS },
  );
}

/** Releases all of a pack but the entries whose ids are left out, or none of it. */
export const importPack = (
  actor: StaffActor,
  upload: ByteSource,
  leaveOut: readonly string[] = [],
) =>
  withScratchFile(async (disk) => {
    const { pack: whole } = await readPack(actor, upload, disk);
    const pack = whole.filter(({ kind, key }) => !leaveOut.includes(`${kind}/${key}`));
    return asHeavyStep(() => publishPack(actor, pack));
  });
export type PackImport = Awaited<ReturnType<typeof importPack>>;
