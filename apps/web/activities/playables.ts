import { conceptTitle, playableConcepts } from "@/kits/language/play/playable";
import type { Assignment } from "@/learner/program/agenda";
import type { Listed } from "@/shared/play/playable";
import { Problem } from "@/shared/play/problem";

/** A page loads an activity's code only once its program holds that activity. */
export const ACTIVITIES: Readonly<Record<Assignment["activity"], Listed>> = {
  concepts: { title: conceptTitle, load: async () => playableConcepts },
  space_walking: {
    title: () => "space.title",
    heldCaption: "space.held",
    withoutPanel: true,
    untilLocalised: { "space.title": "Space Walking", "space.held": "Waiting for your clinician" },
    load: async () =>
      (await import("@/activities/space-walking/play/playable")).playableSpaceWalking,
  },
  set: {
    title: () => "set.therapy.title",
    untilLocalised: { "set.therapy.title": "SET" },
    load: async () => (await import("@/activities/set/play/playable")).playableSet,
  },
};

export const loadActivity = ({ activity }: Pick<Assignment, "activity">) =>
  ACTIVITIES[activity].load().catch(() => {
    throw new Problem("unreachable", "The activity's code did not load");
  });
