import { conceptTitle, playableConcepts } from "@/features/concepts/play/playable";
import { listedSet } from "@/features/set/play/listing";
import { listedSpaceWalking } from "@/features/space-walking/play/listing";
import type { Listed } from "./playable";
import type { Assignment } from "./program/agenda";

export const ACTIVITIES: Readonly<Record<Assignment["activity"], Listed>> = {
  concepts: { title: conceptTitle, load: async () => playableConcepts },
  space_walking: listedSpaceWalking,
  set: listedSet,
};
