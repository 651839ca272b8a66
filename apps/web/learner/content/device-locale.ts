import type { Store } from "@/learner/storage/store";
import { Problem } from "@/shared/play/problem";
import { type Locale, localeIn } from "@/shared/speech/locale";
import { fileReader, type ReadFile } from "./files";
import { releaseReader } from "./shelf";

/** The locale release that a learner's stored program names. */
export async function localeOf(store: Store, learnerId: string, read: ReadFile): Promise<Locale> {
  const stored = await store.read(["programs"], (tx) => tx.store.get(learnerId));
  if (!stored) throw new Problem("unreachable", "No program has been fetched");
  const { releases, learner, standIns } = stored.program;
  return localeIn(await releaseReader(releases, read).open("locale", learner.language), standIns);
}

/** For screens that belong to no learner: the first locale that is already on the device. */
export async function keptLocale(store: Store, learnerIds: readonly string[]) {
  const read = fileReader(store, () => Promise.reject(new Problem("unreachable")));
  for (const learnerId of learnerIds) {
    const locale = await localeOf(store, learnerId, read).catch(() => null);
    if (locale) return locale;
  }
  return null;
}
