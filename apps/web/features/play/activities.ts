import { playableConcepts } from "@/features/concepts/play/playable";
import type { Playable } from "./playable";
import type { Assignment } from "./program/agenda";

export const ACTIVITIES: Readonly<Record<Assignment["activity"], Playable>> = {
  concepts: playableConcepts,
};
