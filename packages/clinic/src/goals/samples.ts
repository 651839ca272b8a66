import type { ConceptSettings, ConceptSummary, TeachingBlock } from "@playpath/game-core/concepts";
import type { SetSettings, SetSummary } from "@playpath/game-core/set";
import { isByHand, type WalkSettings, type WalkSummary } from "@playpath/game-core/space-walking";
import type { GoalDefinition } from "./definition";

const MINUTE_MS = 60_000;

/** Why play can be charted but cannot meet a goal. */
export type Unfit =
  | "lower_level"
  | "too_few_cards"
  | "one_target"
  | "other_task"
  | "other_targets"
  | "arrow_keys"
  | "unfinished"
  | "concern";

/** What one play session shows under one condition. Its figure is `score / base`. */
export interface Sample {
  /** All that must be the same for two figures to be compared. */
  readonly condition: { readonly level: number } & Readonly<Record<string, unknown>>;
  readonly score: number;
  readonly base: number;
  readonly trials: number;
  /** The score that guessing would be expected to get. */
  readonly byChance: number | null;
  readonly unfit: Unfit | null;
  readonly block?: TeachingBlock;
}

export const targetsOf = (measured: Pick<Sample, "condition"> | undefined) =>
  measured?.condition.targets as readonly string[] | undefined;

interface Played<Settings, Summary> {
  readonly settings: Settings;
  readonly summary: Summary;
}

const firstOf = (faults: Partial<Record<Unfit, boolean>>) =>
  (Object.keys(faults) as Unfit[]).find((fault) => faults[fault]) ?? null;

export const taskOf = ({ measure }: GoalDefinition) =>
  measure === "matching" ? "matching" : "identifying";

const ofCards = (
  goal: GoalDefinition,
  { settings, summary }: Played<ConceptSettings, ConceptSummary>,
) =>
  summary.teaching.map((block): Sample => {
    const { task, level, fieldSize } = block.condition;
    return {
      condition: { ...block.condition, targets: settings.targets.toSorted() },
      score: block.independent,
      base: block.firstAttempts,
      trials: block.firstAttempts,
      byChance: block.firstAttempts / fieldSize,
      unfit: firstOf({
        other_task: task !== taskOf(goal),
        // The answer is then always the same concept, so it can be learned without the word.
        one_target: settings.targets.length < 2,
        lower_level: level < goal.criterion.level,
        too_few_cards: fieldSize < goal.criterion.fieldSize,
      }),
      block,
    };
  });

const ofUse = ({ settings, summary }: Played<ConceptSettings, ConceptSummary>) =>
  summary.use.map(
    ({ act, promptLevel, count }): Sample => ({
      condition: {
        level: 1,
        instructionForm: settings.instructionForm,
        targets: settings.targets.toSorted(),
      },
      score: act !== "no_response" && promptLevel === "independent" ? count : 0,
      base: count,
      trials: count,
      byChance: null,
      unfit: null,
    }),
  );

function ofRound(
  { measure, criterion }: GoalDefinition,
  { settings, summary }: Played<WalkSettings, WalkSummary>,
): Sample[] {
  const { plan, inputs, trials: steps, clockMs, finished, concern } = summary;
  if (!plan || !summary.begun || clockMs === 0) return [];
  const perRound = measure === "steps_per_round";
  return [
    {
      condition: {
        level: plan.level,
        form: plan.form,
        inputMethod: inputs,
        directions: [settings.stepDirections.toSorted(), settings.headDirections.toSorted()],
        reach: inputs.includes("camera") ? settings.reach : null,
      },
      score: steps,
      base: perRound ? 1 : clockMs / MINUTE_MS,
      trials: 1,
      byChance: null,
      unfit: firstOf({
        arrow_keys: isByHand(inputs),
        unfinished: !finished,
        concern: concern !== null,
        other_task: perRound && plan.form !== "timed",
        lower_level: plan.level < criterion.level,
      }),
    },
  ];
}

const ofSet = (
  { measure, criterion }: GoalDefinition,
  { settings, summary }: Played<SetSettings, SetSummary>,
) =>
  summary.blocks.map(({ condition: { rung, ...condition }, ...tally }): Sample => {
    const accuracy = measure === "set_accuracy";
    return {
      condition: { ...condition, level: rung, timeLimitMs: settings.timeLimitMs },
      score: tally.independent,
      base: accuracy ? tally.firstAttempts : tally.activeMs / MINUTE_MS,
      trials: tally.firstAttempts,
      byChance: accuracy ? tally.expectedByChance : null,
      unfit: firstOf({ lower_level: rung < criterion.level }),
    };
  });

/** A goal's measure belongs to its assignment's activity, which says what the play holds. */
export function samplesOf(goal: GoalDefinition, play: Played<unknown, unknown>): Sample[] {
  switch (goal.measure) {
    case "word_comprehension":
    case "matching":
      return ofCards(goal, play as Played<ConceptSettings, ConceptSummary>);
    case "communicative_acts":
      return ofUse(play as Played<ConceptSettings, ConceptSummary>);
    case "steps_per_round":
    case "steps_per_minute":
      return ofRound(goal, play as Played<WalkSettings, WalkSummary>);
    case "set_accuracy":
    case "sets_per_minute":
      return ofSet(goal, play as Played<SetSettings, SetSummary>).filter(({ base }) => base > 0);
  }
}
