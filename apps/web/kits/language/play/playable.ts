import { concepts } from "@playpath/game-core/concepts";
import type { LanguageGame } from "@playpath/game-core/language";
import type { Playable } from "@/shared/play/playable";
import type { StringKey } from "@/shared/speech/locale";
import { coverOf } from "./cover";
import { fits } from "./fit";
import { ConceptScreen } from "./screen";

export const conceptTitle = ({ template }: LanguageGame["settings"]): StringKey =>
  `concepts.title.${template}`;

export const playableConcepts: Playable<LanguageGame> = {
  rules: concepts,
  cover: coverOf,
  begin: (mode) => ({ type: "begin", mode }),
  Screen: ConceptScreen,
  interruption: ({ paused }) => (paused ? "paused" : null),
  fits,
};
