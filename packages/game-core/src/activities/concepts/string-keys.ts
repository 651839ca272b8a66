import type { Brief, Game } from "./brief-schema";

export const stringKey = {
  label: (concept: string) => `${concept}.label`,
  instruction: (concept: string, game: Game) => `${concept}.instruction.${game.purpose}`,
  verbalCue: (concept: string) => `${concept}.prompt.verbal_cue`,
  model: (concept: string) => `${concept}.prompt.model`,
  routineStep: (concept: string, step: string) => `${concept}.use.${step}`,
  given: (concept: string) => `${concept}.use.given`,
};

/** The strings that the rules need from a locale. */
export const FEEDBACK_KEYS = {
  correct: "game.feedback.correct",
  try_again: "game.feedback.try_again",
  move_on: "game.feedback.move_on",
  neutral: "game.feedback.neutral",
  refused: "game.feedback.refused",
} as const;

interface Worded extends Pick<Brief, "concept_key" | "games"> {
  readonly routine: { readonly steps: readonly { key: string }[] };
}

/** The strings that a concept must have in each of its languages. */
export function conceptStringKeys({ concept_key: concept, games, routine }: Worded): string[] {
  return [
    stringKey.label(concept),
    stringKey.verbalCue(concept),
    stringKey.model(concept),
    stringKey.given(concept),
    ...routine.steps.map((step) => stringKey.routineStep(concept, step.key)),
    ...games
      .filter((game) => game.template !== "natural_routine")
      .map((game) => stringKey.instruction(concept, game)),
  ];
}
