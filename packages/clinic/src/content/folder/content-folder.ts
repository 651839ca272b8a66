import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { BRIEF_FILE, conceptStringsFile, LOCALE_FILE, type ReleaseKind } from "@playpath/game-core";
import { briefIn, companionsOf, stringsIn } from "@playpath/game-core/language";
import { CHECKSUMS_FILE, type ReleaseFolder, releaseFolders } from "./layout";
import { type FolderRelease, readFiles, readReleaseFolder } from "./release-folder";
import { untranslatedKeys } from "./translation";

/** Every locale must have the strings that this one has. */
const SOURCE_LANGUAGE = "en";

function untranslated(locale: FolderRelease, source: FolderRelease | undefined): string[] {
  return untranslatedKeys(
    source ? stringsIn(source, source.key) : {},
    stringsIn(locale, locale.key),
  ).map((key) => `locales/${locale.key}/${LOCALE_FILE}: the string ${key} is missing`);
}

/** What keeps a sound concept from being played in full. It is imported all the same. */
function looseEnds(concept: FolderRelease, folders: readonly ReleaseFolder[]): string[] {
  const keysOf = (kind: ReleaseKind) =>
    folders.filter((one) => one.kind === kind).map(({ key }) => key);
  return [
    ...companionsOf(briefIn(concept))
      .filter((key) => !keysOf("concept").includes(key))
      .map((key) => `${BRIEF_FILE}: names the concept ${key}, which is missing`),
    ...keysOf("locale")
      .map(conceptStringsFile)
      .filter((path) => !concept.files[path])
      .map((path) => `${path}: is missing`),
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

  const source = releases.find(({ kind, key }) => kind === "locale" && key === SOURCE_LANGUAGE);
  const gapsOf = (release: FolderRelease) =>
    release.kind === "locale" ? untranslated(release, source) : looseEnds(release, folders);
  return {
    releases: releases.filter((one) => one.kind === "concept" || gapsOf(one).length === 0),
    problems: [...problems, ...releases.flatMap(gapsOf)],
  };
}

/** Records the checksums of the files as they now are. Gives the number of folders. */
export async function sealContentFolder(contentDir: string): Promise<number> {
  const folders = await releaseFolders(contentDir);
  for (const folder of folders) {
    const files = await readFiles(folder);
    const checksums = Object.fromEntries(files.map(({ path, sha256 }) => [path, sha256]));
    await writeFile(join(folder.dir, CHECKSUMS_FILE), `${JSON.stringify(checksums, null, 2)}\n`);
  }
  return folders.length;
}
