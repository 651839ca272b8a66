import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import {
  BRIEF_FILE,
  conceptStringsFile,
  isDocument,
  LOCALE_FILE,
  type OpenRelease,
  type Result,
  releaseChecksum,
} from "@playpath/game-core";
import { briefIn, gapsIn } from "@playpath/game-core/concepts";
import {
  briefSchema,
  languageSchema,
  sha256Schema,
  stringsSchema,
} from "@playpath/game-core/schemas";
import { z } from "zod";
import { parseDocument } from "./documents";
import { gamesListProblems } from "./games-list";
import { CHECKSUMS_FILE, GAMES_LIST_FILE, type ReleaseFolder, releasePaths } from "./layout";

export interface FolderRelease extends OpenRelease {
  readonly blobs: readonly { sha256: string; bytes: Uint8Array<ArrayBuffer> }[];
}

const checksumsSchema = z.record(z.string(), z.string().toLowerCase().pipe(sha256Schema));

const about = (folder: ReleaseFolder, path: string) => (problem: string) =>
  `${folder.name}/${path}: ${problem}`;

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

function gapsByFile(folder: ReleaseFolder, release: OpenRelease, language: string): string[] {
  const stringsFile = folder.kind === "locale" ? LOCALE_FILE : conceptStringsFile(language);
  return gapsIn(release, language).map(({ code, subject }) =>
    code === "missing_string"
      ? about(folder, stringsFile)(`the string ${subject} is missing`)
      : about(folder, subject)("is missing"),
  );
}

async function conceptProblems(folder: ReleaseFolder, release: OpenRelease): Promise<string[]> {
  const brief = briefIn(release);
  if (brief.concept_key !== folder.key) {
    return [about(folder, BRIEF_FILE)(`concept_key must be ${folder.key}, its folder's name`)];
  }
  const languages = Object.keys(release.files).flatMap(
    (path) => /^locales\/([^/]+)\/strings\.json$/.exec(path)?.[1] ?? [],
  );
  if (languages.length === 0) return [about(folder, "locales")("holds no strings")];

  const list = await readIfPresent(folder, GAMES_LIST_FILE);
  return [
    ...languages.flatMap((language) => gapsByFile(folder, release, language)),
    ...(list ? gamesListProblems(list, brief) : ["is missing"]).map(about(folder, GAMES_LIST_FILE)),
  ];
}

function localeProblems(folder: ReleaseFolder, release: OpenRelease): string[] {
  return languageSchema.safeParse(folder.key).success
    ? gapsByFile(folder, release, folder.key)
    : [`${folder.name}: the folder's name must be a language tag, such as en or pt-BR`];
}

/** Reads one concept or locale, or says everything that is wrong with it. */
export async function readReleaseFolder(
  folder: ReleaseFolder,
): Promise<Result<FolderRelease, string[]>> {
  const found = await readFiles(folder);
  const files = Object.fromEntries(found.map(({ path, sha256 }) => [path, sha256]));
  const problems = await checksumProblems(folder, files);

  const documents: Record<string, unknown> = {};
  const unreadable: string[] = [];
  const mainFile = folder.kind === "concept" ? BRIEF_FILE : LOCALE_FILE;
  if (!files[mainFile]) unreadable.push(about(folder, mainFile)("is missing"));
  for (const { path, bytes } of found.filter((file) => isDocument(file.path))) {
    const parsed = parseDocument<unknown>(bytes, path === BRIEF_FILE ? briefSchema : stringsSchema);
    if (parsed.ok) documents[path] = parsed.value;
    else unreadable.push(...parsed.problem.map(about(folder, path)));
  }

  const { kind, key } = folder;
  const blobs = found.map(({ sha256, bytes }) => ({ sha256, bytes }));
  const release = { kind, key, checksum: releaseChecksum(files), files, documents, blobs };
  if (unreadable.length > 0) problems.push(...unreadable);
  else if (kind === "concept") problems.push(...(await conceptProblems(folder, release)));
  else problems.push(...localeProblems(folder, release));

  return problems.length > 0
    ? { ok: false, problem: [...new Set(problems)] }
    : { ok: true, value: release };
}
