// An upgrade can add strings that a language's release, approved or the clinic's own, lacks.

import type { Transaction } from "@playpath/db";
import type { OpenRelease, ReleaseRef, Strings } from "@playpath/game-core";
import { activityStringsFile } from "@playpath/game-core";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import type { InClinic } from "../auth/actor";
import { type Catalogue, newestOf } from "./catalogue";
import { releaseSubject } from "./disciplines";
import { STAFF_LANGUAGE, untranslatedKeys } from "./folder/release-check";
import { openIfAny, openStored } from "./releases";

/** The rest describe the language itself. */
const isShown = (key: string) => !key.startsWith("locale.");

/** The strings of `source` that `locale` lacks, in the files that it has. */
export const stringsLacking = (locale: OpenRelease, source: OpenRelease | undefined): Strings =>
  Object.fromEntries(
    Object.entries(locale.documents).flatMap(([path, own]) => {
      const wanted = (source?.documents[path] ?? {}) as Strings;
      const lacking = untranslatedKeys(wanted, own as Strings);
      return Object.entries(wanted).filter(([key]) => lacking.includes(key) && isShown(key));
    }),
  );

/**
 * What the language's newest shipped release can supply, which a device keeps as `standIns`. It
 * has English for the rest.
 */
export async function fallbacksFor(
  tx: Transaction,
  actor: InClinic,
  { lineageOf }: Catalogue,
  locale: OpenRelease,
) {
  const newest = newestOf(lineageOf(locale)?.releases.filter(({ shipped }) => shipped) ?? []);
  const fallbacks = stringsLacking(locale, await openIfAny(tx, actor, newest));
  return Object.keys(fallbacks).length > 0 ? fallbacks : undefined;
}

/** Whether play in this release of a language shows fallback strings that nobody has signed off. */
export type ShowsFallbacks = (locale: ReleaseRef, activity: string) => boolean;

/** Play that began before an upgrade, by `asOf`, had no use for the strings that it added. */
export async function readFallbackUse(
  tx: Transaction,
  actor: InClinic,
  { lineages, approvals }: Catalogue,
  asOf?: Date,
): Promise<ShowsFallbacks> {
  const stored = lineages.flatMap(({ kind, releases }) => (kind === "locale" ? releases : []));
  const opened = await openStored(tx, actor, stored);
  const open = (ref: ReleaseRef | undefined) =>
    opened.find(({ key, checksum }) => key === ref?.key && checksum === ref.checksum);
  const shippedIn = (language: string) =>
    stored.filter(
      ({ key, shipped, createdAt }) =>
        key === language && shipped && createdAt <= (asOf ?? createdAt),
    );
  const english = open(shippedIn(STAFF_LANGUAGE)[0]);

  function filesLacking(locale: ReleaseRef): string[] {
    const source = newestOf(shippedIn(locale.key));
    const signedOff = source && approvals.missing(releaseSubject(source), asOf).length === 0;
    const reviewed = [open(locale), signedOff ? open(source) : undefined];
    return Object.entries(english?.documents ?? {})
      .filter(([path, wanted]) => {
        const have = Object.assign({}, ...reviewed.map((release) => release?.documents[path]));
        return untranslatedKeys(wanted as Strings, have).some(isShown);
      })
      .map(([path]) => path);
  }

  // A whole caseload may be judged at once.
  const known = new Map<string, string[]>();
  return (locale, activity) => {
    const lacking = known.get(locale.key + locale.checksum) ?? filesLacking(locale);
    known.set(locale.key + locale.checksum, lacking);
    const unused = ACTIVITY_KEYS.filter((other) => other !== activity).map(activityStringsFile);
    return lacking.some((path) => !unused.includes(path));
  };
}
