import type { ActivityKey } from "@playpath/game-core/schemas";
import { movementListing } from "@/kits/movement/listing";
import type { Listed } from "@/shared/play/playable";
import { Problem } from "@/shared/play/problem";
import { listedConcepts } from "./concepts/playable";

/** A page loads an activity's code only once its program holds that activity. */
export const ACTIVITIES: Readonly<Record<ActivityKey, Listed>> = {
  concepts: listedConcepts,
  space_walking: {
    ...movementListing("space.title", "Space Walking"),
    load: async () =>
      (await import("@/activities/space-walking/play/playable")).playableSpaceWalking,
  },
  set: {
    hazard: null,
    title: () => "set.therapy.title",
    usesCards: true,
    untilLocalised: { "set.therapy.title": "SET" },
    load: async () => (await import("@/activities/set/play/playable")).playableSet,
  },
};

/** Takes any key, since a device may hold play of an activity that this build lacks. */
export const hazardOf = (activity: string) => ACTIVITIES[activity as ActivityKey]?.hazard ?? null;

export const loadActivity = ({ activity }: { activity: ActivityKey }) =>
  ACTIVITIES[activity].load().catch(() => {
    throw new Problem("unreachable", "The activity's code did not load");
  });
