import { assessmentMark, isAssessment, riseLimit } from "../../engine/play/goal-play";
import type { MovementGame } from "../../kits/movement/game";
import { type MovementActivity, movementRules } from "../../kits/movement/rules";
import { DEFAULT_REACH, HEAD_DIRECTIONS, STEP_DIRECTIONS } from "../../kits/movement/vocabulary";
import { complete, lose, play, run, start, type WalkTypes } from "./moves";
import { advance, INITIAL_PROGRESS } from "./progress";
import type { Plan, WalkSettings } from "./schemas";
import { LEVELS, levelAt, PROMOTION_PRESETS } from "./settings";
import { score } from "./summary";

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
