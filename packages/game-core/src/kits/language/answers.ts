import { INPUT_METHOD_OF, type InputMethod } from "../../engine/play/responses";
import { isOwnPhoto } from "./briefs";
import type { TrialEvent } from "./schemas";
import { templateOf } from "./templates";
import { TEMPLATES } from "./templates/list";
import { type Aid, type InstructionForm, NO_RESPONSE, REFUSED } from "./vocabulary";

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
  if (templateOf(detail).asksBy === "nothing") return false;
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

/**
 * The standard learning nodes. No template shows some of them: a response is one choice of a
 * picture, so it shows no speech, no two words together and nothing done with a real object.
 */
const STANDARD_NODES = [
  "answer_what",
  "combine_action_object",
  "combine_descriptor_object",
  "combine_request_object",
  "describe_scene",
  "establish_access_profile",
  "follow_one_step_instruction",
  "identify_familiar_object",
  "imitate_environmental_sound",
  "label_familiar_object",
  "make_choice",
  "match_object_to_object",
  "match_object_to_photo",
  "recognize_familiar_object",
  "request_desired_object",
];

/**
 * Whether a game, or a step of a routine, can show this node. A node of a clinic's own is shown by
 * whichever its author gave it to.
 */
export function canShowNode(exercise: { template: string } | { key: string }, nodeKey: string) {
  const templates =
    "template" in exercise ? [templateOf(exercise)] : TEMPLATES.filter((one) => one.playsRoutine);
  return (
    !STANDARD_NODES.includes(nodeKey) || templates.some(({ nodes }) => nodes.includes(nodeKey))
  );
}

/** Whether the response showed the node that its game or step declares. */
export function showsNode(trial: TrialEvent): boolean {
  const { payload, detail } = trial;
  const { task, fieldSize } = conditionOf(trial);
  if (!canShowNode(detail, payload.node_key)) return false;
  if (fieldSize < 2 || payload.prompt_level !== "independent") return false;
  if (task === "matching" && templateOf(detail).asksBy !== "picture") return false;
  return payload.node_key === "make_choice"
    ? payload.choice_asset_keys.includes(payload.raw_response)
    : payload.correct === true;
}
