import {
  BRIEF_FILE,
  conceptStringsFile,
  isDocument,
  LOCALE_FILE,
  type OpenRelease,
  type ReleaseKind,
  type ReleaseRef,
  type Result,
  releaseChecksum,
  type Strings,
} from "@playpath/game-core";
import { briefIn, companionsOf, gapsIn } from "@playpath/game-core/language";
import { briefSchema, languageSchema, stringsSchema } from "@playpath/game-core/schemas";
import type { z } from "zod";
import { describeIssues } from "../../base/schemas";

/** Decodes as a learner's browser will: UTF-8, with or without a byte order mark. */
export function parseDocument<T>(bytes: Uint8Array, schema: z.ZodType<T>): Result<T, string[]> {
  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    const cause =
      error instanceof SyntaxError ? `is not JSON (${error.message})` : "must be saved as UTF-8";
    return { ok: false, problem: [cause] };
  }
  const parsed = schema.safeParse(json);
  return parsed.success
    ? { ok: true, value: parsed.data }
    : { ok: false, problem: describeIssues(parsed.error) };
}

/** A translation must have every key that its source has. */
export const untranslatedKeys = (source: Strings, translation: Strings) =>
  Object.keys(source).filter((key) => !translation[key]);

export const STAFF_LANGUAGE = "en";

export interface FolderRelease extends OpenRelease {
  readonly blobs: readonly { sha256: string; bytes: Uint8Array<ArrayBuffer> }[];
}

export interface FoundFile {
  readonly path: string;
  readonly sha256: string;
  /** A picture or recording may leave them out, if its blob is stored separately. */
  readonly bytes?: Uint8Array<ArrayBuffer>;
}

export interface Named extends Pick<ReleaseRef, "kind" | "key"> {
  /** The folder as messages name it. */
  readonly name: string;
}

export const about = (folder: Named, path: string) => (problem: string) =>
  `${folder.name}/${path}: ${problem}`;

export const languagesIn = ({ files }: Pick<OpenRelease, "files">) =>
  Object.keys(files).flatMap((path) => /^locales\/([^/]+)\/strings\.json$/.exec(path)?.[1] ?? []);

/** The concepts that it shows which are not among these, and their languages that it lacks. */
export function looseEnds(
  concept: OpenRelease,
  among: readonly Pick<ReleaseRef, "kind" | "key">[],
) {
  const keysOf = (kind: ReleaseKind) => [
    ...new Set(among.filter((one) => one.kind === kind).map(({ key }) => key)),
  ];
  return {
    companions: companionsOf(briefIn(concept)).filter((key) => !keysOf("concept").includes(key)),
    untranslated: keysOf("locale").filter((key) => !concept.files[conceptStringsFile(key)]),
  };
}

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

export const sha256sOf = (found: readonly FoundFile[]) =>
  Object.fromEntries(found.map(({ path, sha256 }) => [path, sha256]));

/** These files as a release, unless its documents cannot be read. Each problem names its file. */
export function releaseFrom(
  { kind, key }: Pick<ReleaseRef, "kind" | "key">,
  found: readonly FoundFile[],
): Result<FolderRelease, string[]> {
  const files = sha256sOf(found);
  const documents: Record<string, unknown> = {};
  const mainFile = kind === "concept" ? BRIEF_FILE : LOCALE_FILE;
  const problem = files[mainFile] ? [] : [`${mainFile}: is missing`];
  for (const { path, bytes = new Uint8Array() } of found.filter((file) => isDocument(file.path))) {
    const parsed = parseDocument<unknown>(bytes, path === BRIEF_FILE ? briefSchema : stringsSchema);
    if (parsed.ok) documents[path] = parsed.value;
    else problem.push(...parsed.problem.map((one) => `${path}: ${one}`));
  }
  if (problem.length > 0) return { ok: false, problem };

  const blobs = found.flatMap(({ sha256, bytes }) => (bytes ? { sha256, bytes } : []));
  return {
    ok: true,
    value: { kind, key, checksum: releaseChecksum(files), files, documents, blobs },
  };
}

/** `release` is null if its documents cannot be read. */
export function examineRelease(folder: Named, found: readonly FoundFile[]) {
  const read = releaseFrom(folder, found);
  if (!read.ok)
    return { release: null, problems: read.problem.map((one) => `${folder.name}/${one}`) };
  const problemsOf = folder.kind === "concept" ? conceptProblems : localeProblems;
  return { release: read.value, problems: problemsOf(folder, read.value) };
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
