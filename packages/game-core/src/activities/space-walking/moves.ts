// The cues, and how a step or a head turn answers one.
import { openRandom } from "../../engine/random";
import { FRESH_ROTATION, type Rotation, rotate } from "../../engine/rotation";
import { eventMaker } from "../../kits/movement/events";
import type { Asking, Round, RoundTime, Turn } from "../../kits/movement/game";
import type { Sensed } from "../../kits/movement/schemas";
import {
  type HeadDirection,
  isSameMovement,
  type Movement,
  type MovementInput,
  type StepDirection,
} from "../../kits/movement/vocabulary";
import type { WalkProgress } from "./progress";
import type { MoveEvent, Plan, WalkSettings } from "./schemas";
import { levelAt, UNTIMED_STEPS } from "./settings";
import type { WalkFigures } from "./summary";

interface Cue {
  /** From 1. */
  readonly number: number;
  readonly movement: Movement;
  /** On the round's clock. */
  readonly litMs: number;
  readonly out: { readonly clockMs: number; readonly by: MovementInput } | null;
  readonly unbroken: boolean;
  /** How often a supervising clinician has had it given again. */
  readonly repeats: number;
}

interface Walk {
  readonly random: number;
  readonly stepBag: Rotation<StepDirection>;
  readonly headBag: Rotation<HeadDirection>;
  /** Null until the round has begun. */
  readonly cue: Cue | null;
  readonly steps: number;
  readonly headTurns: number;
}

export interface WalkTypes {
  settings: WalkSettings;
  plan: Plan;
  progress: WalkProgress;
  state: Walk;
  input: never;
  event: MoveEvent;
  view: Asking & {
    readonly threshold: number | null;
    /** Each is a point. */
    readonly steps: number;
    readonly headTurns: number;
  };
  figures: WalkFigures;
}

type WalkRound = Round<WalkTypes>;

/** With two of each in the bag, the last direction is never a certainty in advance. */
const LONGEST_RUN = 2;

const eventOf = eventMaker<MoveEvent>();

export const start = (seed: number): Walk => ({
  random: seed,
  stepBag: FRESH_ROTATION,
  headBag: FRESH_ROTATION,
  cue: null,
  steps: 0,
  headTurns: 0,
});

/** Lights the next cue at once: the game adds no pause between steps. */
function lightCue({ game, settings }: WalkRound, kind: Movement["kind"], litMs: number): Walk {
  const { stepDirections, headDirections } = settings;
  const random = openRandom(game.random);
  const lit = (movement: Movement) => ({
    ...game,
    random: random.state(),
    cue: {
      number: (game.cue?.number ?? 0) + 1,
      movement,
      litMs,
      out: null,
      unbroken: true,
      repeats: 0,
    },
  });
  if (kind === "step") {
    const { drawn, rotation } = rotate(game.stepBag, stepDirections, LONGEST_RUN, random);
    return { ...lit({ kind, direction: drawn }), stepBag: rotation };
  }
  const { drawn, rotation } = rotate(game.headBag, headDirections, LONGEST_RUN, random);
  return { ...lit({ kind, direction: drawn }), headBag: rotation };
}

/** A cue that a pause cut short is shown again from its beginning. */
export function run(round: WalkRound, clockMs: number): Walk {
  const { game } = round;
  return game.cue
    ? { ...game, cue: { ...game.cue, litMs: clockMs, out: null, unbroken: false } }
    : lightCue(round, "step", clockMs);
}

export const lose = ({ game, game: { cue } }: WalkRound) => ({
  game: { ...game, cue: cue && { ...cue, unbroken: false } },
  keptMs: cue?.out?.clockMs ?? cue?.litMs ?? 0,
});

export function complete(
  round: WalkRound,
  cue: Cue,
  input: MovementInput,
  clockMs: number,
): Turn<WalkTypes> {
  const { plan } = round;
  const { movement, litMs, unbroken } = cue;
  const event = eventOf(movement.kind, {
    direction: movement.direction,
    input: input === "mat" && round.input !== "mat" ? "pad" : input,
    clockMs: Math.round(clockMs),
    outMs: cue.out?.by === input ? Math.round(cue.out.clockMs - litMs) : null,
    totalMs: Math.round(clockMs - litMs),
    unbroken,
  } as MoveEvent["payload"]);
  const tally = movement.kind === "step" ? "steps" : "headTurns";
  const game = { ...round.game, [tally]: round.game[tally] + 1 };
  const scored = { events: [event], moved: true } as const;

  const next = movement.kind === "step" && levelAt(plan.level).headTurns ? "head_turn" : "step";
  return next === "step" && plan.form === "twenty_steps" && game.steps === UNTIMED_STEPS
    ? { ...scored, game, over: true }
    : { ...scored, game: lightCue({ ...round, game }, next, clockMs) };
}

/** The fallbacks stand in for each other. A mat cannot feel a head turn: the supporter confirms it. */
const mayAnswer = (by: MovementInput, chosen: MovementInput | null, { movement }: Cue) =>
  (by === "camera") === (chosen === "camera") && !(by === "mat" && movement.kind === "head_turn");

export function play(
  round: WalkRound,
  input: Sensed,
  { clockMs, running }: RoundTime,
): Turn<WalkTypes> | null {
  const {
    game,
    game: { cue },
  } = round;
  if (!cue) return null;
  if (input.type === "abandoned")
    return cue.out && { game: { ...game, cue: { ...cue, out: null } } };
  const by = input.type === "confirm" ? "supporter" : input.by;
  if (!running || !mayAnswer(by, round.input, cue)) return null;

  switch (input.type) {
    case "out":
      // A wrong movement is ignored, so that it is neither penalised nor recorded.
      if (cue.out || !isSameMovement(cue.movement, input.movement)) return null;
      return { game: { ...game, cue: { ...cue, out: { clockMs, by } } }, moved: true };
    case "back":
      // Once out to the lit tile, any way back to the centre completes the step.
      if (cue.out?.by !== by || cue.movement.kind !== input.movement.kind) return null;
      return complete(round, cue, by, clockMs);
    case "confirm":
      return cue.number === input.cue ? complete(round, cue, by, clockMs) : null;
  }
}
