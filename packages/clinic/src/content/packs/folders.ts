import { BRIEF_FILE, LOCALE_FILE, type ReleaseKind } from "@playpath/game-core";
import type { Archive } from "../../archives/read-zip";
import { Refusal } from "../../refusal";
import { DIRECTION_KEY } from "../drafts/language-parts";
import { GAMES_LIST_FILE } from "../folder/layout";

export interface PackFolder {
  readonly kind: ReleaseKind;
  /** In the archive, ending with a slash. Empty at its top. */
  readonly dir: string;
  /** By their paths within the folder. */
  readonly files: Archive;
  /** Its own, or one above it that covers several concepts. */
  readonly gamesList: Uint8Array | undefined;
}

const MAX_DEPTH = 12;

/** Each folder that holds this path, innermost first. */
function foldersAbove(path: string): string[] {
  const steps = path.split("/").slice(0, -1).slice(0, MAX_DEPTH);
  return [...steps.map((_, depth) => `${steps.slice(0, steps.length - depth).join("/")}/`), ""];
}

/** A concept's strings give it away too, so that one whose brief is missing is not passed over. */
function folderMarkedBy(path: string, bytes: Uint8Array): [string, ReleaseKind] | undefined {
  const [dir = ""] = foldersAbove(path);
  if (path === dir + BRIEF_FILE) return [dir, "concept"];
  if (path !== dir + LOCALE_FILE) return undefined;
  if (Buffer.from(bytes.subarray(0, 1e6)).includes(`"${DIRECTION_KEY}"`)) return [dir, "locale"];
  const [, concept] = /^(.*\/|)locales\/[^/]+\/$/.exec(dir) ?? [];
  return concept === undefined ? undefined : [concept, "concept"];
}

/** Finds each concept and language by what it holds, however the folders round it are named. */
export function findFolders(archive: Archive) {
  const folders = new Map<string, PackFolder>();
  for (const [path, bytes] of archive) {
    const [dir, kind] = folderMarkedBy(path, bytes) ?? [];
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
  for (const [path, bytes] of archive) {
    const folder = foldersAbove(path)
      .map((dir) => folders.get(dir))
      .find(Boolean);
    if (folder) folder.files.set(path.slice(folder.dir.length), bytes);
    else if (!path.endsWith(GAMES_LIST_FILE)) strays.push(path);
  }
  return { folders: [...folders.values()], strays };
}
