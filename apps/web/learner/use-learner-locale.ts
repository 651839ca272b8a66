import type { DeviceProgram } from "@playpath/clinic";
import { localeOf } from "@/learner/content/device-locale";
import type { PairedLearner } from "@/learner/storage/store";
import { useLocale } from "@/shared/speech/strings";
import type { Device } from "./device";
import { useWhenReachable } from "./use-when-reachable";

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
