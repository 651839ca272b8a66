import { assessmentMark, isAssessment, riseLimit } from "../../engine/play/goal-play";
import { openRandom } from "../../engine/random";
import { FRESH_ROTATION, type Rotation, rotate } from "../../engine/rotation";
import { eventMaker } from "../../kits/movement/events";
import type { Asking, MovementGame, Round, RoundTime, Turn } from "../../kits/movement/game";
import { type MovementActivity, movementRules } from "../../kits/movement/rules";
import type { Sensed } from "../../kits/movement/schemas";
import {
  DEFAULT_REACH,
  HEAD_DIRECTIONS,
  type HeadDirection,
  isSameMovement,
  type Movement,
  type MovementInput,
  STEP_DIRECTIONS,
  type StepDirection,
} from "../../kits/movement/vocabulary";
import { advance, INITIAL_PROGRESS, score, type WalkFigures } from "./progress";
import type { MoveEvent, Plan, WalkProgress, WalkSettings } from "./schemas";
import { LEVELS, levelAt, PROMOTION_PRESETS, UNTIMED_STEPS } from "./settings";

// The cues, and how a step or a head turn answers one.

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

const start = (seed: number): Walk => ({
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
function run(round: WalkRound, clockMs: number): Walk {
  const { game } = round;
  return game.cue
    ? { ...game, cue: { ...game.cue, litMs: clockMs, out: null, unbroken: false } }
    : lightCue(round, "step", clockMs);
}

const lose = ({ game, game: { cue } }: WalkRound) => ({
  game: { ...game, cue: cue && { ...cue, unbroken: false } },
  keptMs: cue?.out?.clockMs ?? cue?.litMs ?? 0,
});

function complete(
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

function play(
  round: WalkRound,
  input: Sensed,
  { clockMs, running }: RoundTime,
): Turn<WalkTypes> | null {
  const { game } = round;
  const { cue } = game;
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

export const DEFAULT_WALK_SETTINGS: WalkSettings = {
  form: "timed",
  startLevel: 1,
  ceiling: LEVELS.length,
  promotionSteps: [...PROMOTION_PRESETS.standard],
  promotionRounds: 1,
  stepDirections: [...STEP_DIRECTIONS],
  headDirections: [...HEAD_DIRECTIONS],
  reach: DEFAULT_REACH,
  symptomLimit: 2,
  advice: "",
  offlineDays: 3,
};

export type SpaceWalking = MovementActivity<WalkTypes>;
export type WalkView = SpaceWalking["view"];

function planAt(level: number, settings: WalkSettings, playSessionId: string): Plan {
  const { form, promotionRounds, promotionSteps } = settings;
  const assessment = isAssessment(settings);
  const threshold = (form === "timed" && !assessment && promotionSteps[level - 1]) || null;
  const ceiling = Math.min(settings.ceiling, Math.max(level, riseLimit(settings)));
  const mark = assessmentMark(assessment);
  const promotion = { threshold, promotionRounds, ceiling, needsRating: true } as const;
  return { playSessionId, level, form, ...promotion, ...mark };
}

const game: MovementGame<WalkTypes> = {
  key: "space_walking",
  rulesVersion: 2,
  pausesWhenStill: true,
  planAt,
  durationOf: ({ form, level }) => (form === "timed" ? levelAt(level).durationMs : null),
  start,
  run,
  lose,
  play,
  score,

  view: ({ settings, plan, game: { cue, steps, headTurns } }) => ({
    stepDirections: settings.stepDirections,
    headDirections: levelAt(plan.level).headTurns ? settings.headDirections : [],
    cue: cue && { number: cue.number, movement: cue.movement, out: cue.out !== null },
    repeats: cue?.repeats ?? 0,
    threshold: plan.threshold,
    steps,
    headTurns,
  }),

  orders: ["confirm", "repeat_cue"],
  obey(round, { name }, clockMs) {
    const { cue } = round.game;
    if (!cue) return null;
    if (name === "repeat_cue") {
      return { game: { ...round.game, cue: { ...cue, repeats: cue.repeats + 1 } } };
    }
    // Whatever the round's input, it was a person who saw this one. Its time includes the network's.
    return complete(round, { ...cue, unbroken: false }, "supporter", clockMs);
  },

  line: ({ kind, payload }) => ({
    what: payload.input === "supporter" ? `observed_${kind}` : kind,
    subject: payload.direction,
    ms: payload.unbroken ? payload.totalMs : null,
  }),
};

export const spaceWalking = movementRules(game, { initialProgress: INITIAL_PROGRESS, advance });
