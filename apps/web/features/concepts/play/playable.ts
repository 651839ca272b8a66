import { type Concepts, concepts } from "@playpath/game-core/concepts";
import type { Playable } from "@/features/play/playable";
import { coverOf } from "./cover";
import { ConceptScreen } from "./screen";

export const playableConcepts: Playable<Concepts> = {
  rules: concepts,
  title: ({ template }) => `concepts.title.${template}`,
  cover: coverOf,
  begin: (mode) => ({ type: "begin", mode }),
  Screen: ConceptScreen,
};
