import { groupBy } from "../../engine/lists";
import type { Sides } from "../../engine/outcomes/observation";
import { INPUT_METHOD_OF } from "../../engine/play/responses";
import { isOwnPhoto } from "./briefs";
import type { TrialEvent } from "./schemas";
import { templateOf } from "./templates";
import { TEMPLATES } from "./templates/list";
import { type Aid, NO_RESPONSE, REFUSED } from "./vocabulary";

export type Aids = Readonly<Record<Aid, boolean>>;

export const aidsOf = ({ payload, detail }: TrialEvent): Aids => ({
  namedAloud: detail.aids?.includes("namedAloud") ?? false,
  ownBoard: detail.aids?.includes("ownBoard") ?? false,
  ownPhoto: [...payload.choice_asset_keys, detail.reference ?? ""].some(isOwnPhoto),
});

function isMatching(trial: TrialEvent): boolean {
  const { payload, detail } = trial;
  // Use asks for no word, so there is none to listen for.
  if (templateOf(detail).asksBy === "nothing") return false;
  // A symbol is no picture of the answer, unless the learner answers with that very symbol.
  const sameSymbol = detail.symbol !== null && payload.response_mode === "aac";
  return detail.reference !== null || sameSymbol || aidsOf(trial).namedAloud;
}

/** What must be the same for two trials to be compared. */
export type Condition = ReturnType<typeof conditionOf>;

export const conditionOf = (trial: TrialEvent) => ({
  /** With a picture or the cards' names to go by, a trial shows no understanding of the word. */
  task: isMatching(trial) ? ("matching" as const) : ("identifying" as const),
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

export const resultOfTrial = (trial: TrialEvent) =>
  templateOf(trial.detail).scoring === "use" ? actOf(trial) : outcomeOf(trial);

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

const chosenIndex = ({ payload }: TrialEvent) =>
  payload.choice_asset_keys.indexOf(payload.raw_response);

/** A prompt points at the card, so a prompted choice says nothing about habits. */
const isFreeChoice = (trial: TrialEvent) =>
  chosenIndex(trial) >= 0 && trial.payload.prompt_level === "independent";

const distractorsOf = ({ payload, detail }: TrialEvent) => [
  ...new Set(detail.choiceConcepts.filter((_, index) => index !== payload.target_index)),
];

const countsOf = (keys: readonly string[]) =>
  Object.fromEntries(groupBy(keys, (key) => key).map(({ key, items }) => [key, items.length]));

/**
 * How a learner went about some first attempts, all of one concept and one field size. `solving`
 * gives the attempt, if any, that got a trial right.
 */
export function respondingIn(
  firstAttempts: readonly TrialEvent[],
  fieldSize: number,
  solving: (trial: TrialEvent) => TrialEvent | undefined,
) {
  const independent = firstAttempts.filter((trial) => outcomeOf(trial) === "independent");
  const wrong = firstAttempts.filter((trial) => outcomeOf(trial) === "wrong");
  const free = firstAttempts.filter(isFreeChoice);
  const byPosition = (indexOf: (trial: TrialEvent) => number) =>
    Array.from({ length: fieldSize }, (_, at) => free.filter((one) => indexOf(one) === at).length);
  return {
    /** The pictures of the target that were chosen without a prompt. */
    exemplars: [...new Set(independent.map(({ payload }) => payload.stimulus_asset_key))],
    /** By logical position, over the attempts in which a card was chosen without a prompt. */
    positions: {
      target: byPosition(({ payload }) => payload.target_index),
      chosen: byPosition(chosenIndex),
    },
    /** Trials by the prompt level at which they came right, at any attempt. */
    support: countsOf(firstAttempts.flatMap((one) => solving(one)?.payload.prompt_level ?? [])),
    /** Of the independent, right answers that were timed. */
    latenciesMs: independent.flatMap(({ payload }) => payload.latency_ms ?? []),
    /** Wrong choices, by the concept chosen. */
    confusions: countsOf(wrong.flatMap((one) => one.detail.choiceConcepts[chosenIndex(one)] ?? [])),
    /** How often each other concept was on the table when a card was chosen. */
    offered: countsOf(firstAttempts.filter((one) => chosenIndex(one) >= 0).flatMap(distractorsOf)),
  };
}

export function sidesIn(firstAttempts: readonly TrialEvent[]): Sides {
  const free = firstAttempts.filter(
    (trial) => isFreeChoice(trial) && trial.payload.choice_asset_keys.length > 1,
  );
  const pairs = free.flatMap((trial, index) => {
    const before = free[index - 1];
    if (!before) return [];
    return {
      chosenMoved: chosenIndex(trial) !== chosenIndex(before),
      targetMoved: trial.payload.target_index !== before.payload.target_index,
      right: trial.payload.correct === true,
    };
  });
  return {
    pairs: pairs.length,
    chosenMoved: pairs.filter((pair) => pair.chosenMoved).length,
    targetMoved: pairs.filter((pair) => pair.targetMoved).length,
    rightWhenMoved: pairs.filter((pair) => pair.right && pair.targetMoved).length,
    rightWhenStayed: pairs.filter((pair) => pair.right && !pair.targetMoved).length,
  };
}
