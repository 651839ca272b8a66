import { BRIEF_FILE, LOCALE_FILE, type ReleaseKind } from "@playpath/game-core";
import { Refusal } from "../../base/refusal";
import type { Archive, ZippedFile } from "../../files/archives/read-zip";
import { DIRECTION_KEY } from "../drafts/language-parts";
import { GAMES_LIST_FILE } from "../folder/layout";
import { MAX_DOCUMENT_BYTES } from "./admission";

export interface PackFolder {
  readonly kind: ReleaseKind;
  /** In the archive, ending with a slash. Empty at its top. */
  readonly dir: string;
  /** By their paths within the folder. */
  readonly files: Archive;
  /** Its own, or one above it that covers several concepts. */
  readonly gamesList: ZippedFile | undefined;
}

const MAX_DEPTH = 12;

/** Each folder that holds this path, innermost first. */
function foldersAbove(path: string): string[] {
  const steps = path.split("/").slice(0, -1).slice(0, MAX_DEPTH);
  return [...steps.map((_, depth) => `${steps.slice(0, steps.length - depth).join("/")}/`), ""];
}

/** A concept's strings give it away too, so that one whose brief is missing is not passed over. */
async function folderMarkedBy(
  path: string,
  file: ZippedFile,
): Promise<[string, ReleaseKind] | undefined> {
  const [dir = ""] = foldersAbove(path);
  if (path === dir + BRIEF_FILE) return [dir, "concept"];
  if (path !== dir + LOCALE_FILE) return undefined;
  if (Buffer.from(await file.read(MAX_DOCUMENT_BYTES)).includes(`"${DIRECTION_KEY}"`))
    return [dir, "locale"];
  const [, concept] = /^(.*\/|)locales\/[^/]+\/$/.exec(dir) ?? [];
  return concept === undefined ? undefined : [concept, "concept"];
}

/** Finds each concept and language by what it holds, however the folders round it are named. */
export async function findFolders(archive: Archive) {
  const folders = new Map<string, PackFolder>();
  for (const [path, file] of archive) {
    const [dir, kind] = (await folderMarkedBy(path, file)) ?? [];
    if (dir === undefined || !kind) continue;
    const lists = foldersAbove(dir).map((above) => archive.get(above + GAMES_LIST_FILE));
    folders.set(dir, { kind, dir, files: new Map(), gamesList: lists.find(Boolean) });
  }
  if (folders.size === 0) {
    const inner = [...archive.keys()].some((path) => /\.zip$/i.test(path));
    const hint = inner ? " It holds another zip: unpack it, and import that one." : "";
    throw new Refusal("invalid", `This is not a pack: no folder in it has a ${BRIEF_FILE}.${hint}`);
  }

  const strays: string[] = [];
  for (const [path, file] of archive) {
    const folder = foldersAbove(path)
      .map((dir) => folders.get(dir))
      .find(Boolean);
    if (folder) folder.files.set(path.slice(folder.dir.length), file);
    else if (!path.endsWith(GAMES_LIST_FILE)) strays.push(path);
  }
  return { folders: [...folders.values()], strays };
}
