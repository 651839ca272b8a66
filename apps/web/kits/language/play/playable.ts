import { type Concepts, concepts } from "@playpath/game-core/concepts";
import type { Playable } from "@/shared/play/playable";
import type { StringKey } from "@/shared/speech/locale";
import { coverOf } from "./cover";
import { fits } from "./fit";
import { ConceptScreen } from "./screen";

export const conceptTitle = ({ template }: Concepts["settings"]): StringKey =>
  `concepts.title.${template}`;

export const playableConcepts: Playable<Concepts> = {
  rules: concepts,
  cover: coverOf,
  begin: (mode) => ({ type: "begin", mode }),
  Screen: ConceptScreen,
  interruption: ({ paused }) => (paused ? "paused" : null),
  fits,
};
