import type { OpenRelease } from "@playpath/game-core";
import { otherFilesOf, picturesOf, recordingsOf, settingsOf, stringsOf } from "./parts";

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
