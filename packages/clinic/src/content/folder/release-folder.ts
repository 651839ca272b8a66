import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { OpenRelease, Result } from "@playpath/game-core";
import { briefIn } from "@playpath/game-core/language";
import { sha256Schema } from "@playpath/game-core/schemas";
import { z } from "zod";
import { parseDocument } from "./documents";
import { gamesListProblems } from "./games-list";
import { CHECKSUMS_FILE, GAMES_LIST_FILE, type ReleaseFolder, releasePaths } from "./layout";
import { about, examineRelease, type FolderRelease } from "./release-check";

export type { FolderRelease };

export const checksumsSchema = z.record(z.string(), z.string().toLowerCase().pipe(sha256Schema));

const readIfPresent = (folder: ReleaseFolder, path: string) =>
  readFile(join(folder.dir, path)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return null;
    throw error;
  });

export async function readFiles(folder: ReleaseFolder) {
  return Promise.all(
    (await releasePaths(folder.dir)).map(async (path) => {
      const bytes = new Uint8Array(await readFile(join(folder.dir, path)));
      return { path, bytes, sha256: createHash("sha256").update(bytes).digest("hex") };
    }),
  );
}

async function checksumProblems(folder: ReleaseFolder, found: OpenRelease["files"]) {
  const bytes = await readIfPresent(folder, CHECKSUMS_FILE);
  if (!bytes) return [about(folder, CHECKSUMS_FILE)("is missing")];
  const listed = parseDocument(bytes, checksumsSchema);
  if (!listed.ok) return listed.problem.map(about(folder, CHECKSUMS_FILE));

  return Object.keys({ ...listed.value, ...found }).flatMap((path) => {
    if (listed.value[path] === found[path]) return [];
    if (!found[path]) return [about(folder, path)("is missing")];
    const problem = listed.value[path] ? "does not match its checksum" : "has no checksum";
    return [about(folder, path)(problem)];
  });
}

async function listProblems(folder: ReleaseFolder, concept: OpenRelease): Promise<string[]> {
  const list = await readIfPresent(folder, GAMES_LIST_FILE);
  const problems = list ? gamesListProblems(list, briefIn(concept)) : ["is missing"];
  return problems.map(about(folder, GAMES_LIST_FILE));
}

/** Reads one concept or locale, or says everything that is wrong with it. */
export async function readReleaseFolder(
  folder: ReleaseFolder,
): Promise<Result<FolderRelease, string[]>> {
  const found = await readFiles(folder);
  const files = Object.fromEntries(found.map(({ path, sha256 }) => [path, sha256]));
  const { release, problems: inFiles } = examineRelease(folder, found);
  const problems = [
    ...(await checksumProblems(folder, files)),
    ...inFiles,
    ...(release?.kind === "concept" ? await listProblems(folder, release) : []),
  ];
  return release && problems.length === 0
    ? { ok: true, value: release }
    : { ok: false, problem: [...new Set(problems)] };
}
