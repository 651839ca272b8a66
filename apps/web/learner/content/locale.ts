import type { DeviceProgram } from "@playpath/clinic";
import type { Device } from "@/learner/device";
import type { PairedLearner, Store } from "@/learner/storage/store";
import { Problem } from "@/shared/play/problem";
import { useWhenReachable } from "@/shared/play/use-loaded";
import { type Locale, localeIn } from "@/shared/speech/locale";
import { useLocale } from "@/shared/speech/strings";
import { fileReader, type ReadFile } from "./files";
import { releaseReader } from "./releases";

/** The locale release that a learner's stored program names. */
async function localeOf(store: Store, learnerId: string, read: ReadFile): Promise<Locale> {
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

/**
 * The locale that the learner's program names, with the device's standing in until it arrives.
 * `awaited` holds while the first try is under way and the stand-in is in another language.
 */
export function useLearnerLocale(
  device: Device,
  learner: PairedLearner,
  program: DeviceProgram | undefined,
) {
  const kept = useLocale();
  const release = program?.releases.find(({ kind }) => kind === "locale");
  const { value, problem } = useWhenReachable(
    release?.checksum ?? "",
    async () => release && localeOf(device.store, learner.id, device.files(learner.credential)),
  );
  const foreign = release !== undefined && release.key !== kept.language;
  return { locale: value ?? kept, awaited: foreign && !value && !problem };
}
