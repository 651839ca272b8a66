import type { ConceptSettings, ConceptSummary, TeachingBlock } from "@playpath/game-core/language";
import { isByHand } from "@playpath/game-core/movement";
import type { SetSettings, SetSummary } from "@playpath/game-core/set";
import { levelAt, type WalkSettings, type WalkSummary } from "@playpath/game-core/space-walking";
import type { GoalDefinition } from "./definition";

const MINUTE_MS = 60_000;

/** Why play cannot meet a goal. */
export type Unfit =
  | "lower_level"
  | "too_few_cards"
  | "one_target"
  | "other_task"
  | "other_targets"
  | "arrow_keys"
  | "unfinished"
  | "concern";

/** Its figure is `score / base`. */
export interface Ratio {
  readonly score: number;
  readonly base: number;
}

/** What one play session shows under one condition. */
export interface Sample extends Ratio {
  readonly level: number;
  /** Play that differs in this shows another skill. Harder play of the same kind does not. */
  readonly way: Readonly<Record<string, unknown>>;
  readonly trials: number;
  /** The share that guessing would be expected to get right. */
  readonly chance: number | null;
  readonly unfit: Unfit | null;
  /** The part that may lower a figure to which it cannot add: its misses, or a slow round. */
  readonly against: Ratio;
  readonly block?: TeachingBlock;
}

export const NOTHING: Ratio = { score: 0, base: 0 };

export const sum = <T>(items: readonly T[], of: (item: T) => number) =>
  items.reduce((total, item) => total + of(item), 0);

export const targetsOf = (measured: Pick<Sample, "way"> | undefined) =>
  measured?.way.targets as readonly string[] | undefined;

interface Played<Settings, Summary> {
  readonly settings: Settings;
  readonly summary: Summary;
}

const firstOf = (faults: Partial<Record<Unfit, boolean>>) =>
  (Object.keys(faults) as Unfit[]).find((fault) => faults[fault]) ?? null;

const share = (score: number, trials: number) => ({
  score,
  base: trials,
  trials,
  against: { score: 0, base: trials - score },
});

export const taskOf = ({ measure }: GoalDefinition) =>
  measure === "matching" ? "matching" : "identifying";

const ofCards = (
  goal: GoalDefinition,
  { settings, summary }: Played<ConceptSettings, ConceptSummary>,
) =>
  summary.teaching.map((block): Sample => {
    const { level, fieldSize, ...way } = block.condition;
    return {
      level,
      way: { targets: settings.targets.toSorted(), ...way },
      chance: 1 / fieldSize,
      unfit: firstOf({
        other_task: way.task !== taskOf(goal),
        // The answer is then always the same concept, so it can be learned without the word.
        one_target: settings.targets.length < 2,
        lower_level: level < goal.criterion.level,
        too_few_cards: fieldSize < goal.criterion.fieldSize,
      }),
      block,
      ...share(block.independent, block.firstAttempts),
    };
  });

/** An act is an act in any mode, so aids set a whole play session apart and not single trials. */
function ofUse({ settings, summary: { use } }: Played<ConceptSettings, ConceptSummary>): Sample[] {
  const way = {
    targets: settings.targets.toSorted(),
    instructionForm: settings.instructionForm,
    namedAloud: use.some(({ aids }) => aids.namedAloud),
    ownBoard: use.some(({ aids }) => aids.ownBoard),
  };
  return use.map(({ act, promptLevel, count }) => ({
    level: 1,
    way,
    chance: null,
    unfit: null,
    ...share(act !== "no_response" && promptLevel === "independent" ? count : 0, count),
  }));
}

function ofRound(
  { measure, criterion }: GoalDefinition,
  { settings, summary }: Played<WalkSettings, WalkSummary>,
): Sample[] {
  const { plan, inputs, trials: steps, clockMs, finished, concern, stopReason } = summary;
  if (!plan || !summary.begun || clockMs === 0) return [];
  const perRound = measure === "steps_per_round";
  const unitMs = perRound ? levelAt(criterion.level).durationMs : MINUTE_MS;
  const fullMs = plan.form === "timed" ? levelAt(plan.level).durationMs : clockMs;
  // Giving up counts as standing still for the rest of the round. A page that died does not.
  const owedMs = stopReason === null || stopReason === "interrupted" ? clockMs : fullMs;
  const byHand = isByHand(inputs);
  return [
    {
      level: plan.level,
      way: {
        inputMethod: inputs,
        form: plan.form,
        roundMs: perRound ? fullMs : null,
        directions: [settings.stepDirections.toSorted(), settings.headDirections.toSorted()],
        reach: inputs.includes("camera") ? settings.reach : null,
      },
      score: steps,
      base: perRound ? 1 : clockMs / MINUTE_MS,
      trials: 1,
      chance: null,
      unfit: firstOf({
        arrow_keys: byHand,
        unfinished: !finished,
        concern: concern !== null,
        other_task: perRound && plan.form !== "timed",
        lower_level: plan.level < criterion.level,
      }),
      against: byHand ? NOTHING : { score: steps, base: owedMs / unitMs },
    },
  ];
}

const ofSet = (
  { measure, criterion }: GoalDefinition,
  { summary }: Played<SetSettings, SetSummary>,
) =>
  summary.blocks.map(({ condition: { rung, opponent: _, ...way }, ...tally }): Sample => {
    const played = {
      level: rung,
      way,
      chance: tally.expectedByChance / tally.firstAttempts,
      unfit: firstOf({ lower_level: rung < criterion.level }),
      ...share(tally.independent, tally.firstAttempts),
    };
    if (measure === "set_accuracy") return played;
    const lostMs = tally.activeMs - sum(tally.latenciesMs, (ms) => ms);
    const against = { score: 0, base: lostMs / MINUTE_MS };
    return { ...played, base: tally.activeMs / MINUTE_MS, chance: null, against };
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
