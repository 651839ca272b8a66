import { readdir, readFile, writeFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import {
  BRIEF_FILE,
  conceptStringsFile,
  LOCALE_FILE,
  type OpenRelease,
  type ReleaseKind,
  type Result,
} from "@playpath/game-core";
import { type Brief, briefIn, stringsIn } from "@playpath/game-core/language";
import { sha256Schema } from "@playpath/game-core/schemas";
import { z } from "zod";
import { invalid, isRefusal } from "../../base/refusal";
import { readTextTable } from "../../files/tables/read-table";
import { findHeader } from "../../files/tables/sheet";
import { hashed, jsonFile } from "../media/media-file";
import {
  about,
  examineRelease,
  type FolderRelease,
  looseEnds,
  type Named,
  parseDocument,
  STAFF_LANGUAGE,
  sha256sOf,
  untranslatedKeys,
} from "./release-check";

const COLUMNS = ["game_key", "owner", "review_status"] as const;
const MAX_ROWS = 50_000;

const asKey = (cell: string) => cell.replace(/(?<=[a-z])(?=[A-Z])|[\s-]+/g, "_").toLowerCase();

const score = (cells: readonly string[]) =>
  COLUMNS.filter((column) => cells.some((cell) => asKey(cell) === column)).length;

type ListedGame = Record<(typeof COLUMNS)[number], string>;

/** The rows of a list, however a spreadsheet saved it, or why it cannot be read. */
export function readGamesList(bytes: Uint8Array): Result<ListedGame[], string> {
  try {
    const { sheet } = readTextTable(bytes, { score, maxRows: MAX_ROWS });
    const header = findHeader(sheet, score);
    const names = header?.cells.map(asKey) ?? [];
    const absent = COLUMNS.filter((column) => !names.includes(column));
    if (!header || absent.length > 0)
      return { ok: false, problem: `has no ${absent.join(" or ")} column` };

    const value = sheet.rows.slice(sheet.rows.indexOf(header) + 1).map(({ cells }) => {
      const [game = "", owner = "", review_status = ""] = COLUMNS.map(
        (one) => cells[names.indexOf(one)],
      );
      return { game_key: asKey(game), owner, review_status };
    });
    return { ok: true, value };
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return { ok: false, problem: `cannot be read. ${error.message}` };
  }
}

/** Every game needs a row with its owner and review status. */
export function gamesListProblems(bytes: Uint8Array, brief: Brief): string[] {
  const list = readGamesList(bytes);
  if (!list.ok) return [list.problem];
  return brief.games.flatMap(({ game_key }) => {
    const row = list.value.find((listed) => listed.game_key === game_key);
    if (!row) return [`has no row for ${game_key}`];
    return COLUMNS.filter((column) => !row[column]).map(
      (column) => `has no ${column} for ${game_key}`,
    );
  });
}

export const CHECKSUMS_FILE = "checksums.json";
export const GAMES_LIST_FILE = "games-list.csv";
const LOCALES_FOLDER = "locales";

interface ReleaseFolder extends Named {
  readonly dir: string;
}

/** What file managers, archivers and spreadsheets leave behind. */
const isLitter = (name: string) => /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);

async function subfolders(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { withFileTypes: true }).catch((error: Error) => {
    throw invalid(`The content folder cannot be read: ${error.message}`);
  });
  return entries
    .filter((entry) => entry.isDirectory() && !isLitter(entry.name))
    .map((entry) => entry.name)
    .sort();
}

async function releaseFolders(contentDir: string): Promise<ReleaseFolder[]> {
  const names = await subfolders(contentDir);
  const languages = names.includes(LOCALES_FOLDER)
    ? await subfolders(join(contentDir, LOCALES_FOLDER))
    : [];
  const folder = (kind: ReleaseKind, key: string, name: string) => ({
    kind,
    key,
    name,
    dir: join(contentDir, name),
  });
  return [
    ...languages.map((key) => folder("locale", key, `${LOCALES_FOLDER}/${key}`)),
    ...names.filter((key) => key !== LOCALES_FOLDER).map((key) => folder("concept", key, key)),
  ];
}

/**
 * The files that make up a release. The games list is not one: it tracks review, and a review
 * must not change the checksum that it is bound to.
 */
async function releasePaths(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { withFileTypes: true, recursive: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).split(sep))
    .filter((parts) => !parts.some(isLitter))
    .map((parts) => parts.join("/"))
    .filter((path) => path !== CHECKSUMS_FILE && path !== GAMES_LIST_FILE)
    .sort();
}

export const checksumsSchema = z.record(z.string(), z.string().toLowerCase().pipe(sha256Schema));

const readIfPresent = (folder: ReleaseFolder, path: string) =>
  readFile(join(folder.dir, path)).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "ENOENT") return null;
    throw error;
  });

async function readFiles(folder: ReleaseFolder) {
  return Promise.all(
    (await releasePaths(folder.dir)).map(async (path) => ({
      path,
      ...hashed(new Uint8Array(await readFile(join(folder.dir, path)))),
    })),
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
async function readReleaseFolder(folder: ReleaseFolder): Promise<Result<FolderRelease, string[]>> {
  const found = await readFiles(folder);
  const { release, problems: inFiles } = examineRelease(folder, found);
  const problems = [
    ...(await checksumProblems(folder, sha256sOf(found))),
    ...inFiles,
    ...(release?.kind === "concept" ? await listProblems(folder, release) : []),
  ];
  return release && problems.length === 0
    ? { ok: true, value: release }
    : { ok: false, problem: [...new Set(problems)] };
}

/** Every locale must have the strings that the staff's language has. */
function missingStrings(locale: FolderRelease, source: FolderRelease | undefined): string[] {
  return untranslatedKeys(
    source ? stringsIn(source, source.key) : {},
    stringsIn(locale, locale.key),
  ).map((key) => `locales/${locale.key}/${LOCALE_FILE}: the string ${key} is missing`);
}

/** What keeps a sound concept from being played in full. It is imported all the same. */
function shortfalls(concept: FolderRelease, folders: readonly ReleaseFolder[]): string[] {
  const { companions, untranslated } = looseEnds(concept, folders);
  return [
    ...companions.map((key) => `${BRIEF_FILE}: names the concept ${key}, which is missing`),
    ...untranslated.map((language) => `${conceptStringsFile(language)}: is missing`),
  ].map((problem) => `${concept.key}/${problem}`);
}

/** The sound releases in a content folder, and a line for each problem, naming its file. */
export async function readContentFolder(contentDir: string) {
  const folders = await releaseFolders(contentDir);
  const releases: FolderRelease[] = [];
  const problems: string[] = [];
  // One folder at a time, to stay under the limit on open files.
  for (const folder of folders) {
    const read = await readReleaseFolder(folder);
    if (read.ok) releases.push(read.value);
    else problems.push(...read.problem);
  }

  const source = releases.find(({ kind, key }) => kind === "locale" && key === STAFF_LANGUAGE);
  const gapsOf = (release: FolderRelease) =>
    release.kind === "locale" ? missingStrings(release, source) : shortfalls(release, folders);
  return {
    releases: releases.filter((one) => one.kind === "concept" || gapsOf(one).length === 0),
    problems: [...problems, ...releases.flatMap(gapsOf)],
  };
}

/** Records the checksums of the files as they now are. Gives the number of folders. */
export async function sealContentFolder(contentDir: string): Promise<number> {
  const folders = await releaseFolders(contentDir);
  for (const folder of folders) {
    const checksums = sha256sOf(await readFiles(folder));
    await writeFile(join(folder.dir, CHECKSUMS_FILE), jsonFile(checksums));
  }
  return folders.length;
}
