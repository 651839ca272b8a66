import { backendOf, type StaffActor } from "../../access/actor";
import { requireAdmin } from "../../access/admin";
import { audit } from "../../access/audit";
import { readZip } from "../../archives/read-zip";
import { Refusal } from "../../refusal";
import { openWorkshop } from "../drafts/workshop";
import { STAFF_LANGUAGE } from "../library";
import { publishRelease } from "../publish";
import { lockReleases } from "../storage";
import { findFolders } from "./folders";
import { judge } from "./judge";
import { type Candidate, readFolder } from "./read-folder";

/** Storing 200 MB takes a while, and a pack stands or falls as a whole. */
const IMPORT_MS = 120_000;
const PROBLEMS_NAMED = 5;

/** All in memory: nothing of an archive is ever written to disk. */
async function readPack(actor: StaffActor, bytes: Uint8Array) {
  requireAdmin(actor);
  const { folders, strays } = findFolders(await readZip(bytes));
  const clinic = await openWorkshop(backendOf(actor).db, actor);
  const localeFiles = Object.keys(clinic.find("locale", STAFF_LANGUAGE)?.documents ?? {});
  const pack: Candidate[] = [];
  for (const folder of folders) pack.push(await readFolder(folder, localeFiles));
  return { pack, strays, clinic };
}

/** Changes nothing. */
export async function previewPack(actor: StaffActor, bytes: Uint8Array) {
  const { pack, strays, clinic } = await readPack(actor, bytes);
  return { entries: pack.map((one) => judge(one, pack, clinic)), strays };
}
export type PackPreview = Awaited<ReturnType<typeof previewPack>>;

/** Releases all of a pack but the entries whose ids are left out, or none of it. */
export async function importPack(
  actor: StaffActor,
  bytes: Uint8Array,
  leaveOut: readonly string[] = [],
) {
  const { pack: whole } = await readPack(actor, bytes);
  const pack = whole.filter(({ kind, key }) => !leaveOut.includes(`${kind}/${key}`));

  return backendOf(actor).db.$transaction(
    async (tx) => {
      await lockReleases(tx);
      const clinic = await openWorkshop(tx, actor);
      const entries = pack.map((one) => ({ ...judge(one, pack, clinic), files: one.files }));
      const problems = entries.flatMap((entry) => entry.problems).slice(0, PROBLEMS_NAMED);
      if (problems.length > 0) {
        throw new Refusal("invalid", `Nothing was imported. ${problems.join("; ")}`);
      }
      const published = [];
      for (const entry of entries.filter(({ effect }) => effect !== "unchanged")) {
        const { kind, key, checksum, playing } = await publishRelease(tx, actor, entry);
        published.push({ kind, key, checksum, playing });
      }
      await audit(tx, actor, { action: "pack.imported" });
      return { published };
    },
    { timeout: IMPORT_MS },
  );
}
export type PackImport = Awaited<ReturnType<typeof importPack>>;
