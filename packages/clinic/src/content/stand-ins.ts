// An upgrade can add strings that a language's release, approved or the clinic's own, lacks.
import type { Transaction } from "@playpath/db";
import type { OpenRelease, Strings } from "@playpath/game-core";
import type { InClinic } from "../access/actor";
import { untranslatedKeys } from "./folder/translation";
import { type Lineages, newestOf } from "./lineage";
import { openStored } from "./releases";

/** The strings of `source` that `locale` lacks, in the files that it has. */
export const stringsLacking = (locale: OpenRelease, source: OpenRelease | undefined): Strings =>
  Object.fromEntries(
    Object.entries(locale.documents).flatMap(([path, own]) => {
      const wanted = (source?.documents[path] ?? {}) as Strings;
      const lacking = untranslatedKeys(wanted, own as Strings);
      return Object.entries(wanted).filter(
        ([key]) => lacking.includes(key) && !key.startsWith("locale."),
      );
    }),
  );

/** What the language's newest shipped release can supply. A device has English for the rest. */
export async function standInsFor(
  tx: Transaction,
  actor: InClinic,
  { lineageOf }: Lineages,
  locale: OpenRelease,
) {
  const newest = newestOf(lineageOf(locale)?.releases.filter(({ shipped }) => shipped) ?? []);
  const [source] = await openStored(tx, actor, newest ? [newest] : []);
  const standIns = stringsLacking(locale, source);
  return Object.keys(standIns).length > 0 ? standIns : undefined;
}
