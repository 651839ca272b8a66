import type { DeviceProgram } from "@playpath/clinic";
import type { Strings } from "@playpath/game-core";
import { ACTIVITIES } from "@/activities/playables";
import type { ReadFile } from "@/learner/content/files";
import { releaseReader } from "@/learner/content/releases";
import type { Assignment } from "@/learner/program/agenda";
import { useWhenReachable } from "@/shared/play/use-loaded";
import { useLocale } from "@/shared/speech/strings";

/** What a menu calls an assignment. */
export function useListing({ activity, settings }: Assignment) {
  const strings: Strings = useLocale().strings;
  const { title, heldCaption, untilLocalised } = ACTIVITIES[activity];
  const text = (key: string) => strings[key] ?? untilLocalised?.[key];
  return { title: text(title(settings)), heldCaption: heldCaption && text(heldCaption) };
}

/** Nothing while it loads, or if it cannot: a menu still has the title, and Start finds the fault. */
export function useCover(
  program: DeviceProgram | undefined,
  { id, activity, settings, manifest }: Assignment,
  read: ReadFile,
) {
  return useWhenReachable(JSON.stringify([id, settings, manifest]), async () => {
    if (!program || !manifest) return undefined;
    const reader = releaseReader(program.releases, read);
    return (await ACTIVITIES[activity].load()).cover(settings, reader, program.learner.language);
  }).value;
}
