import { readdir } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import type { ReleaseKind } from "@playpath/game-core";
import { Refusal } from "../../base/refusal";

export const CHECKSUMS_FILE = "checksums.json";
export const GAMES_LIST_FILE = "games-list.csv";
const LOCALES_FOLDER = "locales";

export interface ReleaseFolder {
  readonly kind: ReleaseKind;
  readonly key: string;
  readonly dir: string;
  /** The folder as messages name it. */
  readonly name: string;
}

/** What file managers, archivers and spreadsheets leave behind. */
const isLitter = (name: string) => /^(\.|~\$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);

async function subfolders(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { withFileTypes: true }).catch((error: Error) => {
    throw new Refusal("invalid", `The content folder cannot be read: ${error.message}`);
  });
  return entries
    .filter((entry) => entry.isDirectory() && !isLitter(entry.name))
    .map((entry) => entry.name)
    .sort();
}

export async function releaseFolders(contentDir: string): Promise<ReleaseFolder[]> {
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
export async function releasePaths(dir: string): Promise<string[]> {
  const entries = await readdir(dir, { withFileTypes: true, recursive: true });
  return entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(dir, join(entry.parentPath, entry.name)).split(sep))
    .filter((parts) => !parts.some(isLitter))
    .map((parts) => parts.join("/"))
    .filter((path) => path !== CHECKSUMS_FILE && path !== GAMES_LIST_FILE)
    .sort();
}
