import { posix } from "node:path";
import {
  BRIEF_FILE,
  extensionOf,
  isDocument,
  isRecording,
  LOCALE_FILE,
  type OpenRelease,
  type ReleaseKind,
  type Result,
} from "@playpath/game-core";
import { type Brief, picturesOf } from "@playpath/game-core/language";
import { briefSchema, languageSchema } from "@playpath/game-core/schemas";
import { invalid, isRefusal } from "../../base/refusal";
import { sha256Of } from "../../base/rows";
import { asHeavyStep, type ByteSource, partOf, type ScratchFile } from "../../files/heavy-work";
import type { Archive, ZippedFile } from "../../files/read-zip";
import { DIRECTION_KEY } from "../drafts/language";
import {
  CHECKSUMS_FILE,
  checksumsSchema,
  GAMES_LIST_FILE,
  gamesListProblems,
  readGamesList,
} from "../folder/content-folder";
import { checkRelease, type FoundFile, parseDocument } from "../folder/release-check";
import { PICTURE_LIMITS } from "../media/inputs";
import { audioFormatOf, hashed } from "../media/media-file";
import { requireFewPixelsWithin, strippedPicture } from "../media/picture";
import type { RasterFormat } from "../media/picture-formats";
import { svgFault } from "../media/svg";

/** Every release's documents are kept in memory. The largest shipped one is under 20 KB. */
const MAX_DOCUMENT_BYTES = 1e6;

type Admission = Result<Uint8Array, string>;

const unless = (fault: string | undefined | false, value: Uint8Array): Admission =>
  fault ? { ok: false, problem: fault } : { ok: true, value };

async function admit(path: string, bytes: Uint8Array): Promise<Admission> {
  const extension = extensionOf(path);
  const over = (limit: number) => bytes.length > limit && `is larger than ${limit / 1e6} MB`;
  if (isDocument(path)) return unless(over(MAX_DOCUMENT_BYTES), bytes);
  if (isRecording(path)) {
    const found = audioFormatOf(bytes);
    return unless(found !== extension && `is really .${found} audio. Rename it`, bytes);
  }
  if (extension !== "svg") {
    return { ok: true, value: await strippedPicture(bytes, extension as RasterFormat) };
  }
  const fault = over(PICTURE_LIMITS.bytes) || svgFault(bytes);
  if (!fault) await requireFewPixelsWithin(bytes);
  return unless(fault && `${fault}. Export it again as plain SVG, or use a PNG`, bytes);
}

/** The bytes to keep for a file of a release: the same array, unless a picture was stripped. */
export const admitFile = (path: string, bytes: Uint8Array): Promise<Admission> =>
  admit(path, bytes).catch((error: unknown) => {
    if (!isRefusal(error)) throw error;
    return { ok: false, problem: error.message };
  });

interface PackFolder {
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
    throw invalid(`This is not a pack: no folder in it has a ${BRIEF_FILE}.${hint}`);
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

/** Something to tell the admin that does not stop the import. */
export interface PackNote {
  readonly code:
    | "unsealed"
    | "edited"
    | "lost"
    | "stripped"
    | "ignored"
    | "games_list"
    | "listed"
    | "companions"
    | "stale_translations"
    | "untranslated";
  readonly items: readonly string[];
}

/** A document has its bytes. A picture or recording waits on disk. */
type PackFile = FoundFile & { readonly onDisk?: ByteSource };

export interface Candidate {
  readonly kind: ReleaseKind;
  readonly key: string;
  readonly dir: string;
  /** Null when there are problems. */
  readonly release: OpenRelease | null;
  readonly files: readonly PackFile[];
  readonly problems: readonly string[];
  readonly notes: readonly PackNote[];
}

/** A note for each of these that has anything to list, in the order given. */
export const notesOf = (lists: Partial<Record<PackNote["code"], readonly string[]>>) =>
  Object.entries(lists).flatMap(([code, items]): PackNote[] =>
    items.length > 0 ? [{ code: code as PackNote["code"], items }] : [],
  );

const PICTURE = /^images\/[a-z0-9_]+\.(svg|png|jpg|webp)$/;
const RECORDING = /^audio\/[\w-]+\/[\w.]+\.(wav|mp3|m4a|ogg|webm)$/;

const isConceptStrings = (path: string) =>
  languageSchema.safeParse(/^locales\/([^/]+)\/strings\.json$/.exec(path)?.[1]).success;

const small = async (file: ZippedFile | undefined) =>
  file && file.length <= MAX_DOCUMENT_BYTES ? file.read() : new Uint8Array();

/** The pack's owners and statuses are shown, and go no further: a sign-off is this clinic's own. */
async function listNotes({ gamesList }: PackFolder, brief: Brief): Promise<PackNote[]> {
  if (!gamesList) return notesOf({ games_list: ["is missing"] });
  const bytes = await small(gamesList);
  const problems = gamesListProblems(bytes, brief);
  const list = readGamesList(bytes);
  const claims = (list.ok ? list.value : [])
    .filter((row) => brief.games.some(({ game_key }) => game_key === row.game_key))
    .filter(({ review_status }) => review_status && !/^unreviewed$/i.test(review_status))
    .map(({ owner, review_status }) => `${review_status} (${owner})`.slice(0, 200));
  return notesOf({ games_list: problems, listed: [...new Set(claims)] });
}

function checksumNotes(listed: Record<string, string> | null, found: Record<string, string>) {
  if (!listed) return notesOf({ unsealed: [CHECKSUMS_FILE] });
  return notesOf({
    edited: Object.keys(found).filter((path) => listed[path] !== found[path]),
    lost: Object.keys(listed).filter((path) => !found[path]),
  });
}

async function setAside(path: string, bytes: Uint8Array, disk: ScratchFile): Promise<PackFile> {
  if (isDocument(path)) return { path, ...hashed(new Uint8Array(bytes)) };
  const start = disk.length;
  await disk.append(bytes);
  return { path, sha256: sha256Of(bytes), onDisk: partOf(disk, start, bytes.length) };
}

/** Takes from a folder only what a release can use. `localeFiles` are the documents of a locale. */
export async function readFolder(
  folder: PackFolder,
  localeFiles: readonly string[],
  disk: ScratchFile,
): Promise<Candidate> {
  const { kind, dir } = folder;
  const parsed = parseDocument(await small(folder.files.get(BRIEF_FILE)), briefSchema);
  const brief = kind === "concept" && parsed.ok ? parsed.value : null;
  const key = brief?.concept_key ?? (posix.basename(dir) || "pack");
  const sealed = parseDocument(await small(folder.files.get(CHECKSUMS_FILE)), checksumsSchema);
  const listed = sealed.ok ? sealed.value : null;

  const shown = new Set(brief ? picturesOf(brief).map(({ file }) => file) : []);
  const belongs = (path: string) =>
    RECORDING.test(path) ||
    (kind === "locale"
      ? localeFiles.includes(path)
      : path === BRIEF_FILE ||
        isConceptStrings(path) ||
        shown.has(path) ||
        (PICTURE.test(path) && !!listed?.[path]));

  const files: PackFile[] = [];
  const asSent: Record<string, string> = {};
  const refused: string[] = [];
  for (const [path, file] of [...folder.files].filter(([path]) => belongs(path))) {
    await asHeavyStep(async () => {
      const bytes = await file.read(PICTURE_LIMITS.bytes + 1);
      asSent[path] = sha256Of(bytes);
      const admitted = await admitFile(path, bytes);
      if (admitted.ok) files.push(await setAside(path, admitted.value, disk));
      else refused.push(`${key}/${path}: ${admitted.problem}`);
    });
  }

  const checked = refused.length > 0 ? null : checkRelease({ kind, key, name: key }, files);
  const isBookkeeping = (path: string) => path === CHECKSUMS_FILE || path === GAMES_LIST_FILE;
  return {
    kind,
    key,
    dir,
    files,
    release: checked?.ok ? checked.value : null,
    problems: checked?.ok ? [] : (checked?.problem ?? refused),
    notes: [
      ...checksumNotes(listed, asSent),
      ...notesOf({
        stripped: files
          .filter(({ path, sha256 }) => asSent[path] !== sha256)
          .map(({ path }) => path),
        ignored: [...folder.files.keys()].filter((path) => !belongs(path) && !isBookkeeping(path)),
      }),
      ...(brief ? await listNotes(folder, brief) : []),
    ],
  };
}
