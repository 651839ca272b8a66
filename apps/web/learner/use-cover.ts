import type { DeviceProgram } from "@playpath/clinic";
import { ACTIVITIES } from "@/activities/playables";
import type { ReadFile } from "@/learner/content/files";
import { releaseReader } from "@/learner/content/shelf";
import type { Assignment } from "@/learner/program/agenda";
import { useWhenReachable } from "./use-when-reachable";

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
