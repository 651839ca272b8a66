import { isOwnPhoto } from "./briefs";
import type { TrialEvent } from "./event-schema";
import {
  type Aid,
  INPUT_METHOD_OF,
  type InputMethod,
  type InstructionForm,
  NO_RESPONSE,
  REFUSED,
} from "./vocabulary";

export type Aids = Readonly<Record<Aid, boolean>>;

export const aidsOf = ({ payload, detail }: TrialEvent): Aids => ({
  namedAloud: detail.aids?.includes("namedAloud") ?? false,
  ownBoard: detail.aids?.includes("ownBoard") ?? false,
  ownPhoto: [...payload.choice_asset_keys, detail.reference ?? ""].some(isOwnPhoto),
});

/** What must be the same for two trials to be compared. */
export interface Condition extends Aids {
  /** With a picture or the cards' names to go by, a trial shows no understanding of the word. */
  readonly task: "identifying" | "matching";
  readonly level: number;
  readonly fieldSize: number;
  readonly instructionForm: InstructionForm;
  readonly inputMethod: InputMethod;
}

function isMatching(trial: TrialEvent): boolean {
  const { payload, detail } = trial;
  // Use asks for no word, so there is none to listen for.
  if (detail.template === "natural_routine") return false;
  // A symbol is no picture of the answer, unless the learner answers with that very symbol.
  const sameSymbol = detail.symbol !== null && payload.response_mode === "aac";
  return detail.reference !== null || sameSymbol || aidsOf(trial).namedAloud;
}

export const conditionOf = (trial: TrialEvent): Condition => ({
  task: isMatching(trial) ? "matching" : "identifying",
  level: trial.payload.difficulty,
  fieldSize: trial.payload.choice_asset_keys.length,
  instructionForm: trial.detail.instructionForm,
  inputMethod: INPUT_METHOD_OF[trial.payload.response_mode],
  ...aidsOf(trial),
});

export type Outcome = "independent" | "prompted" | "wrong" | "no_response";

export function outcomeOf({ payload }: TrialEvent): Outcome {
  if (payload.raw_response === NO_RESPONSE) return "no_response";
  if (!payload.correct) return "wrong";
  return payload.prompt_level === "independent" ? "independent" : "prompted";
}

/** What the learner did with one opportunity in Use. All but the last are communicative acts. */
export type Act = "asked_for_target" | "asked_for_other" | "refused" | "no_response";

export function actOf({ payload }: TrialEvent): Act {
  if (payload.raw_response === NO_RESPONSE) return "no_response";
  if (payload.raw_response === REFUSED) return "refused";
  return payload.correct ? "asked_for_target" : "asked_for_other";
}
