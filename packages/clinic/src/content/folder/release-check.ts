import {
  BRIEF_FILE,
  conceptStringsFile,
  isDocument,
  LOCALE_FILE,
  type OpenRelease,
  type Result,
  releaseChecksum,
} from "@playpath/game-core";
import { briefIn, gapsIn } from "@playpath/game-core/language";
import { briefSchema, languageSchema, stringsSchema } from "@playpath/game-core/schemas";
import { parseDocument } from "./documents";
import type { ReleaseFolder } from "./layout";

export interface FolderRelease extends OpenRelease {
  readonly blobs: readonly { sha256: string; bytes: Uint8Array<ArrayBuffer> }[];
}

export interface FoundFile {
  readonly path: string;
  readonly sha256: string;
  /** A picture or recording may leave them out, if its blob is stored separately. */
  readonly bytes?: Uint8Array<ArrayBuffer>;
}

type Named = Omit<ReleaseFolder, "dir">;

export const about = (folder: Named, path: string) => (problem: string) =>
  `${folder.name}/${path}: ${problem}`;

export const languagesIn = ({ files }: Pick<OpenRelease, "files">) =>
  Object.keys(files).flatMap((path) => /^locales\/([^/]+)\/strings\.json$/.exec(path)?.[1] ?? []);

function gapsByFile(folder: Named, release: OpenRelease, language: string): string[] {
  const stringsFile = folder.kind === "locale" ? LOCALE_FILE : conceptStringsFile(language);
  const { files, strings } = gapsIn(release, language);
  return [
    ...files.map((file) => about(folder, file)("is missing")),
    ...strings.map((key) => about(folder, stringsFile)(`the string ${key} is missing`)),
  ];
}

function conceptProblems(folder: Named, release: OpenRelease): string[] {
  if (briefIn(release).concept_key !== folder.key) {
    return [about(folder, BRIEF_FILE)(`concept_key must be ${folder.key}, its folder's name`)];
  }
  const languages = languagesIn(release);
  if (languages.length === 0) return [about(folder, "locales")("holds no strings")];
  return languages.flatMap((language) => gapsByFile(folder, release, language));
}

function localeProblems(folder: Named, release: OpenRelease): string[] {
  return languageSchema.safeParse(folder.key).success
    ? gapsByFile(folder, release, folder.key)
    : [`${folder.name}: the folder's name must be a language tag, such as en or pt-BR`];
}

/** `release` is null if its documents cannot be read. */
export function examineRelease(folder: Named, found: readonly FoundFile[]) {
  const files = Object.fromEntries(found.map(({ path, sha256 }) => [path, sha256]));
  const documents: Record<string, unknown> = {};
  const unreadable: string[] = [];
  const mainFile = folder.kind === "concept" ? BRIEF_FILE : LOCALE_FILE;
  if (!files[mainFile]) unreadable.push(about(folder, mainFile)("is missing"));
  for (const { path, bytes = new Uint8Array() } of found.filter((file) => isDocument(file.path))) {
    const parsed = parseDocument<unknown>(bytes, path === BRIEF_FILE ? briefSchema : stringsSchema);
    if (parsed.ok) documents[path] = parsed.value;
    else unreadable.push(...parsed.problem.map(about(folder, path)));
  }
  if (unreadable.length > 0) return { release: null, problems: unreadable };

  const { kind, key } = folder;
  const blobs = found.flatMap(({ sha256, bytes }) => (bytes ? { sha256, bytes } : []));
  const release = { kind, key, checksum: releaseChecksum(files), files, documents, blobs };
  const problems = (kind === "concept" ? conceptProblems : localeProblems)(folder, release);
  return { release, problems };
}

/** The files of one concept or locale as a release, or everything that is wrong with them. */
export function checkRelease(
  folder: Named,
  found: readonly FoundFile[],
): Result<FolderRelease, string[]> {
  const { release, problems } = examineRelease(folder, found);
  return release && problems.length === 0
    ? { ok: true, value: release }
    : { ok: false, problem: [...new Set(problems)] };
}
