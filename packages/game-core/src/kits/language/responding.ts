import { groupBy } from "../../engine/lists";
import type { Sides } from "../../engine/outcomes/observation";
import type { PromptLevel } from "../../engine/play/responses";
import { outcomeOf } from "./answers";
import type { TrialEvent } from "./schemas";

/** How a learner went about some first attempts, all of one concept and one field size. */
export interface Responding {
  /** The pictures of the target that were chosen without a prompt. */
  readonly exemplars: readonly string[];
  /** By logical position, over the attempts in which a card was chosen without a prompt. */
  readonly positions: { readonly target: readonly number[]; readonly chosen: readonly number[] };
  /** Trials by the prompt level at which they came right, at any attempt. */
  readonly support: Readonly<Partial<Record<PromptLevel, number>>>;
  /** Of the independent, right answers that were timed. */
  readonly latenciesMs: readonly number[];
  /** Wrong choices, by the concept chosen. */
  readonly confusions: Readonly<Record<string, number>>;
  /** How often each other concept was on the table when a card was chosen. */
  readonly offered: Readonly<Record<string, number>>;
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

/** `solving` gives the attempt, if any, that got a trial right. */
export function respondingIn(
  firstAttempts: readonly TrialEvent[],
  fieldSize: number,
  solving: (trial: TrialEvent) => TrialEvent | undefined,
): Responding {
  const independent = firstAttempts.filter((trial) => outcomeOf(trial) === "independent");
  const wrong = firstAttempts.filter((trial) => outcomeOf(trial) === "wrong");
  const free = firstAttempts.filter(isFreeChoice);
  const byPosition = (indexOf: (trial: TrialEvent) => number) =>
    Array.from({ length: fieldSize }, (_, at) => free.filter((one) => indexOf(one) === at).length);
  return {
    exemplars: [...new Set(independent.map(({ payload }) => payload.stimulus_asset_key))],
    positions: {
      target: byPosition(({ payload }) => payload.target_index),
      chosen: byPosition(chosenIndex),
    },
    support: countsOf(firstAttempts.flatMap((one) => solving(one)?.payload.prompt_level ?? [])),
    latenciesMs: independent.flatMap(({ payload }) => payload.latency_ms ?? []),
    confusions: countsOf(wrong.flatMap((one) => one.detail.choiceConcepts[chosenIndex(one)] ?? [])),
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
