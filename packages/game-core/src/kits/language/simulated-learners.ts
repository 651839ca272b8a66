import type { ResponseMode } from "../../engine/play/responses";
import type { SimulatedLearner } from "../../engine/play/simulate";
import type { LanguageGame } from "./rules";
import type { ConceptView } from "./view";

/** Probabilities, from 0 to 1. */
export interface Ability {
  /** Of letting the response window pass. */
  readonly silent: number;
  /** Of waiting, in a teaching game, until the supporter asks for a prompt. */
  readonly waitsForPrompt: number;
  readonly rightAlone: number;
  readonly rightWithPrompt: number;
}

export const ABILITIES = {
  mastered: { silent: 0, waitsForPrompt: 0, rightAlone: 1, rightWithPrompt: 1 },
  prompted: { silent: 0, waitsForPrompt: 1, rightAlone: 0, rightWithPrompt: 1 },
  struggling: { silent: 0, waitsForPrompt: 0, rightAlone: 0.12, rightWithPrompt: 0.3 },
  silent: { silent: 1, waitsForPrompt: 0, rightAlone: 0, rightWithPrompt: 0 },
} as const satisfies Record<string, Ability>;

export function conceptLearner(
  abilityAt: (view: ConceptView) => Ability,
  mode: ResponseMode = "touch",
): SimulatedLearner<LanguageGame> {
  return (view, random) => {
    if (view.phase === "ready") return { afterMs: 1_500, input: { type: "begin", mode } };
    if (view.phase !== "awaiting" || !view.trial) return null;

    const { presentation, cards, targetIndex, promptLevel, canHint, canRefuse } = view.trial;
    const ability = abilityAt(view);
    const afterMs = 900 + random.next() * 2_400;
    if (random.next() < ability.silent) return null;

    const alone = promptLevel === "independent";
    if (alone && random.next() < ability.waitsForPrompt) {
      if (canHint) return { afterMs, input: { type: "hint", presentation } };
      if (canRefuse) {
        return { afterMs, input: { type: "prompt", level: "natural_cue", presentation } };
      }
    }

    const right = random.next() < (alone ? ability.rightAlone : ability.rightWithPrompt);
    const indexes = cards.map((_, index) => index);
    const fitting = indexes.filter((index) => (index === targetIndex) === right);
    const index = random.pick(fitting.length > 0 ? fitting : indexes);
    return { afterMs, input: { type: "select", index, mode, presentation } };
  };
}
