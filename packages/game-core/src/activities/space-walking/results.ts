// What only Space Walking's results have: times by direction, promotions, and each movement.
import { isSameJson } from "../../engine/canonical-json";
import { sumOf } from "../../engine/lists";
import type {
  AssignmentScope,
  ObservedPlay,
  Played,
  PlaySessionScope,
  ResultRules,
} from "../../engine/outcomes/measure";
import { medianMs } from "../../engine/outcomes/observation";
import { circumstancesOf, symptomsOver } from "../../kits/movement/summary";
import { HEAD_DIRECTIONS, STEP_DIRECTIONS } from "../../kits/movement/vocabulary";
import type { Moves, WalkSummary } from "./progress";
import type { SpaceWalking } from "./rules";
import type { WalkSettings } from "./schemas";
import { levelAt } from "./settings";

export const levelFor = ({ startLevel, ceiling }: WalkSettings, reached: number | null) =>
  Math.min(reached ?? startLevel, ceiling);

/** What makes one round harder than another. Only rounds that agree on all of it are compared. */
export function conditionOf({ settings, startProgress, summary }: Played<SpaceWalking>) {
  const { plan, inputs } = summary;
  const { form, stepDirections, headDirections, reach } = settings;
  const level = plan?.level ?? levelFor(settings, startProgress.level);
  return {
    level,
    form,
    inputs,
    directions: {
      steps: STEP_DIRECTIONS.filter((one) => stepDirections.includes(one)),
      turns: HEAD_DIRECTIONS.filter(
        (one) => levelAt(level).headTurns && headDirections.includes(one),
      ),
    },
    /** Only a camera measures how far the player moves. */
    reach: inputs.includes("camera") ? reach : null,
  };
}

export type WalkCondition = ReturnType<typeof conditionOf>;

/** Pools the movements of one or more rounds, by direction. */
const timesOf = <Direction extends string>(
  directions: readonly Direction[],
  asked: readonly Direction[],
  rounds: readonly Readonly<Record<Direction, Moves>>[],
) =>
  directions.map((direction) => {
    const timesMs = rounds.flatMap((round) => round[direction].timesMs);
    return {
      direction,
      asked: asked.includes(direction),
      count: sumOf(rounds, (round) => round[direction].count),
      timed: timesMs.length,
      medianMs: medianMs(timesMs),
    };
  });

const alikeIn = (play: Played<SpaceWalking>) => ({
  assessment: play.summary.assessment === true,
  condition: conditionOf(play),
});

type Alike = ReturnType<typeof alikeIn>;

function timedUnder(alike: Alike, summaries: readonly WalkSummary[]) {
  const asked = alike.condition.directions;
  const [steps, turns] = [summaries.map((one) => one.steps), summaries.map((one) => one.turns)];
  return {
    ...alike,
    rounds: summaries.length,
    times: {
      step: timesOf(STEP_DIRECTIONS, asked.steps, steps),
      head_turn: timesOf(HEAD_DIRECTIONS, asked.turns, turns),
    },
  };
}

export type TimedRounds = ReturnType<typeof timedUnder>;

/** Splits the rounds that count wherever their condition changes. */
function runsIn(play: readonly ObservedPlay<SpaceWalking>[]) {
  const runs: [Alike, WalkSummary[]][] = [];
  for (const one of play.filter(({ counted, summary }) => counted && summary.begun)) {
    const [alike, last] = [alikeIn(one), runs.at(-1)];
    if (last && isSameJson(last[0], alike)) last[1].push(one.summary);
    else runs.push([alike, [one.summary]]);
  }
  return runs;
}

function ofAssignment(scope: AssignmentScope<SpaceWalking>) {
  const latest = runsIn(scope.play).at(-1);
  return {
    /** One for each phase of the chart. */
    phases: runsIn(scope.shown).map((run) => timedUnder(...run)),
    /** Every round since the condition last changed, whatever the period. */
    latestPhase: latest ? timedUnder(...latest) : null,
    ...symptomsOver(scope),
  };
}

const ofPlaySession = ({ play, events }: PlaySessionScope<SpaceWalking>) => ({
  ...timedUnder(alikeIn(play), [play.summary]),
  ...circumstancesOf(play),
  moves: events.flatMap((event) =>
    event.kind === "step" || event.kind === "head_turn"
      ? { kind: event.kind, ...event.payload }
      : [],
  ),
});

function promotionBy({ plan, trials: steps, liveLevels }: WalkSummary, to: number) {
  if (liveLevels?.at(-1)?.to === to) return null;
  // A first round only settles the starting level.
  if (!plan || plan.level === to) return null;
  const { level: from, threshold, promotionRounds } = plan;
  return { cause: "promotion" as const, from, to, steps, threshold, promotionRounds };
}

export type WalkAssignment = ReturnType<typeof ofAssignment>;
export type WalkPlaySession = ReturnType<typeof ofPlaySession>;
export type Promotion = NonNullable<ReturnType<typeof promotionBy>>;

export const walkResults: ResultRules<SpaceWalking> = {
  levelOf: levelFor,
  moveAfter: promotionBy,
  ofAssignment,
  ofPlaySession,
};
