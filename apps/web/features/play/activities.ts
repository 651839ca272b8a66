import { conceptTitle, playableConcepts } from "@/features/concepts/play/playable";
import { listedSpaceWalking } from "@/features/space-walking/play/listing";
import type { Listed } from "./playable";
import type { Assignment } from "./program/agenda";

export const ACTIVITIES: Readonly<Record<Assignment["activity"], Listed>> = {
  concepts: { title: conceptTitle, load: async () => playableConcepts },
  space_walking: listedSpaceWalking,
  set: {
    title: () => "set.therapy.title",
    load: async () => (await import("@/features/set/play/playable")).playableSet,
  },
};
