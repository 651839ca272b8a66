import { posix } from "node:path";
import { BRIEF_FILE, type OpenRelease, type ReleaseKind } from "@playpath/game-core";
import { type Brief, picturesOf } from "@playpath/game-core/concepts";
import { briefSchema, languageSchema } from "@playpath/game-core/schemas";
import { parseDocument } from "../folder/documents";
import { gamesListProblems, readGamesList } from "../folder/games-list";
import { CHECKSUMS_FILE, GAMES_LIST_FILE } from "../folder/layout";
import { checkRelease, type FoundFile } from "../folder/release-check";
import { checksumsSchema } from "../folder/release-folder";
import { hashed } from "../media/stored-file";
import { admitFile, MAX_DOCUMENT_BYTES } from "./admission";
import type { PackFolder } from "./folders";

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

export interface Candidate {
  readonly kind: ReleaseKind;
  readonly key: string;
  readonly dir: string;
  /** Null when there are problems. */
  readonly release: OpenRelease | null;
  readonly files: readonly FoundFile[];
  readonly problems: readonly string[];
  readonly notes: readonly PackNote[];
}

export const noted = (code: PackNote["code"], items: readonly string[]): PackNote[] =>
  items.length > 0 ? [{ code, items }] : [];

const PICTURE = /^images\/[a-z0-9_]+\.(svg|png|jpg|webp)$/;
const RECORDING = /^audio\/[\w-]+\/[\w.]+\.(wav|mp3|m4a|ogg|webm)$/;

const isConceptStrings = (path: string) =>
  languageSchema.safeParse(/^locales\/([^/]+)\/strings\.json$/.exec(path)?.[1]).success;

const small = (bytes: Uint8Array | undefined) =>
  bytes && bytes.length <= MAX_DOCUMENT_BYTES ? bytes : new Uint8Array();

/** The pack's owners and statuses are shown, and go no further: a sign-off is this clinic's own. */
function listNotes({ gamesList }: PackFolder, brief: Brief): PackNote[] {
  if (!gamesList) return noted("games_list", ["is missing"]);
  const problems = gamesListProblems(small(gamesList), brief);
  const list = readGamesList(small(gamesList));
  const claims = (list.ok ? list.value : [])
    .filter((row) => brief.games.some(({ game_key }) => game_key === row.game_key))
    .filter(({ review_status }) => review_status && !/^unreviewed$/i.test(review_status))
    .map(({ owner, review_status }) => `${review_status} (${owner})`.slice(0, 200));
  return [...noted("games_list", problems), ...noted("listed", [...new Set(claims)])];
}

function checksumNotes(listed: Record<string, string> | null, found: Record<string, string>) {
  if (!listed) return noted("unsealed", [CHECKSUMS_FILE]);
  return [
    ...noted(
      "edited",
      Object.keys(found).filter((path) => listed[path] !== found[path]),
    ),
    ...noted(
      "lost",
      Object.keys(listed).filter((path) => !found[path]),
    ),
  ];
}

/** Takes from a folder only what a release can use. `localeFiles` are the documents of a locale. */
export async function readFolder(
  folder: PackFolder,
  localeFiles: readonly string[],
): Promise<Candidate> {
  const { kind, dir } = folder;
  const parsed = parseDocument(small(folder.files.get(BRIEF_FILE)), briefSchema);
  const brief = kind === "concept" && parsed.ok ? parsed.value : null;
  const key = brief?.concept_key ?? (posix.basename(dir) || "pack");
  const sealed = parseDocument(small(folder.files.get(CHECKSUMS_FILE)), checksumsSchema);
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

  const files: FoundFile[] = [];
  const asSent: Record<string, string> = {};
  const refused: string[] = [];
  for (const [path, bytes] of [...folder.files].filter(([path]) => belongs(path))) {
    asSent[path] = hashed(new Uint8Array(bytes)).sha256;
    const admitted = await admitFile(path, bytes);
    if (admitted.ok) files.push({ path, ...hashed(new Uint8Array(admitted.value)) });
    else refused.push(`${key}/${path}: ${admitted.problem}`);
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
      ...noted(
        "stripped",
        files.filter(({ path, sha256 }) => asSent[path] !== sha256).map(({ path }) => path),
      ),
      ...noted(
        "ignored",
        [...folder.files.keys()].filter((path) => !belongs(path) && !isBookkeeping(path)),
      ),
      ...(brief ? listNotes(folder, brief) : []),
    ],
  };
}
