import { conceptTitle, playableConcepts } from "@/features/concepts/play/playable";
import type { Listed } from "./playable";
import type { Assignment } from "./program/agenda";

export const ACTIVITIES: Readonly<Record<Assignment["activity"], Listed>> = {
  concepts: { title: conceptTitle, load: async () => playableConcepts },
  space_walking: {
    title: () => "space.title",
    heldCaption: "space.held",
    load: async () => (await import("@/features/space-walking/play/playable")).playableSpaceWalking,
  },
  set: {
    title: () => "set.therapy.title",
    load: async () => (await import("@/features/set/play/playable")).playableSet,
  },
};
