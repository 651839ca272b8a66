import {
  BRIEF_FILE,
  isDocument,
  isRecording,
  type OpenRelease,
  recordingsIn,
  type Strings,
} from "@playpath/game-core";

const CONCEPT_STRINGS = /^locales\/([^/]+)\/strings\.json$/;

/** Where a string or a setting is, in words: "milk › prompt › verbal cue". */
export const placeName = (path: readonly string[]) =>
  path
    .join(" › ")
    .replaceAll("_", " ")
    .replace(/(?<=[a-z])[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);

/** By language, then by key. */
export function stringsOf({ kind, key, documents }: OpenRelease) {
  const languages = new Map<string, Map<string, string>>();
  for (const [path, strings] of Object.entries(documents)) {
    const language = kind === "locale" ? key : CONCEPT_STRINGS.exec(path)?.[1];
    if (!language) continue;
    const before = languages.get(language) ?? [];
    languages.set(language, new Map([...before, ...Object.entries(strings as Strings)]));
  }
  return languages;
}

/** Named without folder or extension, so that a photograph lines up with the drawing it replaced. */
const filesOf = ({ files }: OpenRelease, wanted: (path: string) => boolean) =>
  new Map(
    Object.entries(files)
      .filter(([path]) => wanted(path))
      .map(([path, sha256]) => [path.replace(/^[^/]+\/|\.[^./]+$/g, ""), sha256]),
  );

export const picturesOf = (release: OpenRelease) =>
  filesOf(release, (path) => path.startsWith("images/"));

const recordingsOf = (release: OpenRelease) => filesOf(release, isRecording);

const otherFilesOf = ({ files }: OpenRelease) =>
  new Map(
    Object.entries(files).filter(
      ([path]) => !isDocument(path) && !isRecording(path) && !path.startsWith("images/"),
    ),
  );

export const recordingOf = (release: OpenRelease, language: string, key: string) =>
  recordingsIn(release, language).find(({ stringKey }) => stringKey === key)?.sha256;

const NAMING_KEYS = ["game_key", "key", "asset_key"];

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null;

function flatten(value: unknown, path: readonly string[]): [string, string][] {
  const here = (text: string): [string, string] => [placeName(path), text];
  if (!isRecord(value)) return [here(String(value))];
  if (!Array.isArray(value)) {
    return Object.entries(value).flatMap(([key, part]) => flatten(part, [...path, key]));
  }
  if (!value.some(isRecord)) return value.length > 0 ? [here(value.join(", "))] : [];

  // By name and not by place, so that one new exemplar does not make all that follow it differ.
  const entries = value.filter(isRecord).map((entry, index) => {
    const namingKey = NAMING_KEYS.find((key) => key in entry) ?? "";
    const { [namingKey]: name = index + 1, ...rest } = entry;
    return { name: String(name), rest };
  });
  return [
    here(entries.map(({ name }) => name).join(", ")),
    ...entries.flatMap(({ name, rest }) => flatten(rest, [...path, name])),
  ];
}

/** A concept's brief, one setting to a line. */
export const settingsOf = ({ documents }: OpenRelease) =>
  new Map(flatten(documents[BRIEF_FILE] ?? {}, []));

export interface Difference {
  readonly name: string;
  /** Absent on the side that lacks it. */
  readonly before?: string;
  readonly after?: string;
}

const allStringsOf = (release: OpenRelease) =>
  new Map(
    [...stringsOf(release)].flatMap(([language, strings]) =>
      [...strings].map(([key, text]) => [`${language}/${key}`, text]),
    ),
  );

export function differencesBetween(before: OpenRelease, after: OpenRelease) {
  function inPart(partOf: (release: OpenRelease) => ReadonlyMap<string, string>): Difference[] {
    const [was, is] = [partOf(before), partOf(after)];
    return [...new Set([...was.keys(), ...is.keys()])]
      .map((name) => ({ name, before: was.get(name), after: is.get(name) }))
      .filter((one) => one.before !== one.after);
  }
  return {
    pictures: inPart(picturesOf),
    strings: inPart(allStringsOf),
    recordings: inPart(recordingsOf),
    settings: inPart(settingsOf),
    files: inPart(otherFilesOf),
  };
}
