import type { PromptLevel } from "../../engine/play/responses";
import type { Searching, SetState, Trial } from "./state";

export const HINTS_A_BOARD = 2;

export const mayHint = ({ settings }: SetState, { hints }: Trial) =>
  settings.hints !== "off" && hints < HINTS_A_BOARD;

export const withHint = (phase: Searching): Searching => ({
  ...phase,
  trial: { ...phase.trial, hints: phase.trial.hints + 1 },
  newHints: phase.newHints + 1,
});

export const withPrompt = (phase: Searching, prompt: PromptLevel): Searching => ({
  ...phase,
  trial: { ...phase.trial, prompt },
});

/**
 * One card of the set, then a second. When only the third is wanted, pointing at it gives it away,
 * so the first hint rules some wrong cards out instead.
 */
export function hintsShown({ deal, hints }: Trial) {
  const pointedAt = deal.given.length > 0 ? Math.max(0, hints - 1) : hints;
  return { hinted: deal.answer.slice(0, pointedAt), ruledOut: hints > 0 ? deal.decoys : [] };
}
