import {
  HUMAN,
  MAX_PLAYERS,
  type MatchRules,
  type MatchSetup,
  SCREEN_LOCKS,
  type Seat,
  STANDARD_RULES,
  type Tier,
} from "../kits/cards/match/rules";
import type { MatchOutcome } from "../kits/cards/match/step";
import { dailySetup } from "./daily";

/**
 * `collect` and `beat_the_clock` are played alone, to the target score. `race` is first to the
 * target, and `outscore` is the higher score when the time or the deck runs out.
 */
type StageGoal = "collect" | "beat_the_clock" | "race" | "outscore";

type StageRules = Partial<
  Pick<
    MatchRules,
    "boardSize" | "fixedAttribute" | "penalty" | "timeLimitMs" | "targetScore" | "hintLimit"
  >
>;

export type Stage = (typeof CAMPAIGN)[number];

const minutes = (count: number) => count * 60_000;

const PLAN: readonly (readonly [opponents: readonly Tier[], rules: StageRules])[] = [
  [[], { targetScore: 3, fixedAttribute: "shading", boardSize: 9, hintLimit: null }],
  [[], { targetScore: 5, fixedAttribute: "colour", hintLimit: 6 }],
  [["easy"], { targetScore: 3, fixedAttribute: "shape", hintLimit: 4 }],
  [[], { targetScore: 4, boardSize: 15, hintLimit: 4 }],
  [[], { targetScore: 5, fixedAttribute: "number", timeLimitMs: minutes(3), hintLimit: 3 }],
  [["easy"], { targetScore: 4, hintLimit: 3 }],

  [[], { targetScore: 5, timeLimitMs: minutes(4), hintLimit: 3 }],
  [["easy"], { timeLimitMs: minutes(3), penalty: "time", hintLimit: 3 }],
  [[], { targetScore: 6, boardSize: 9, penalty: "point", hintLimit: 2 }],
  [["easy", "easy"], { targetScore: 5, hintLimit: 2 }],
  [["medium"], { targetScore: 3, fixedAttribute: "shading", penalty: "time", hintLimit: 2 }],
  [["medium"], { targetScore: 5, boardSize: 15, hintLimit: 2 }],

  [[], { targetScore: 8, timeLimitMs: minutes(3), penalty: "time", hintLimit: 2 }],
  [["medium"], { timeLimitMs: minutes(4), penalty: "point", hintLimit: 2 }],
  [["medium", "easy"], { targetScore: 7, penalty: "time", hintLimit: 1 }],
  [["medium"], { penalty: "time", hintLimit: 1 }],
  [["hard"], { targetScore: 3, fixedAttribute: "colour", penalty: "time", hintLimit: 1 }],
  [["hard"], { targetScore: 6, boardSize: 15, penalty: "time", hintLimit: 1 }],

  [[], { targetScore: 12, timeLimitMs: minutes(2), penalty: "point" }],
  [["hard", "medium"], { timeLimitMs: minutes(3), penalty: "time" }],
  [["hard"], { boardSize: 9, penalty: "point" }],
  [["expert"], { targetScore: 3, fixedAttribute: "shape", penalty: "time" }],
  [["expert"], { targetScore: 7, boardSize: 15, penalty: "time" }],
  [["expert"], { penalty: "point" }],
];

function goalOf(opponents: readonly Tier[], { targetScore, timeLimitMs }: StageRules): StageGoal {
  if (opponents.length > 0) return targetScore ? "race" : "outscore";
  return timeLimitMs ? "beat_the_clock" : "collect";
}

export const CAMPAIGN = PLAN.map(([opponents, rules], index) => ({
  /** From 1. */
  number: index + 1,
  goal: goalOf(opponents, rules),
  opponents,
  /** Where it differs from the standard rules. */
  rules,
}));

export function stageAt(number: number): Stage {
  const stage = CAMPAIGN[number - 1];
  if (!stage) throw new RangeError(`The campaign has stages 1 to ${CAMPAIGN.length}: ${number}`);
  return stage;
}

/** One for the goal, one more for using no hint and one more for making no wrong claim. */
export function starsFor({ opponents }: Stage, { reason, winners, standings }: MatchOutcome) {
  const figures = standings.find(({ player }) => player === 0)?.figures;
  const met =
    opponents.length === 0
      ? reason === "target_reached"
      : reason !== "stopped" && winners.length === 1 && winners[0] === 0;
  if (!met || !figures) return 0;
  return 1 + Number(figures.hintsUsed === 0) + Number(figures.wrongClaims === 0);
}

/** In every mode but Pass & Play, the Club player is player 0. */
export type ClubMode =
  | { readonly kind: "practice" }
  | { readonly kind: "versus"; readonly tier: Tier }
  | { readonly kind: "campaign"; readonly stage: number }
  | { readonly kind: "daily"; readonly date: string }
  | {
      readonly kind: "pass_and_play";
      readonly players: number;
      readonly claiming: "tap_zones" | "turns";
    };

export interface MatchOptions
  extends Pick<
    MatchRules,
    "boardSize" | "penalty" | "timeLimitMs" | "targetScore" | "hintLimit" | "locks"
  > {
  /** For a player who needs longer: it stretches opponents, the buzz window and stages' clocks. */
  readonly pace: number;
}

export const DEFAULT_MATCH_OPTIONS: MatchOptions = {
  boardSize: 12,
  penalty: "none",
  timeLimitMs: null,
  targetScore: null,
  hintLimit: 3,
  locks: SCREEN_LOCKS,
  pace: 1,
};

export const PASS_AND_PLAY_PLAYERS = { min: 2, max: MAX_PLAYERS } as const;

/** A stage takes only the pace and locks from the options, and the Daily Challenge nothing. */
export function setupFor(mode: ClubMode, options: MatchOptions, seed: number): MatchSetup {
  const { boardSize, penalty, timeLimitMs, targetScore, hintLimit, locks, pace } = options;
  const base = { ...STANDARD_RULES, locks };
  const chosen = { ...base, boardSize, penalty, timeLimitMs, targetScore, hintLimit };
  const computer = (tier: Tier): Seat => ({ kind: "computer", tier, pace });

  switch (mode.kind) {
    case "practice": {
      const rules = { ...base, boardSize, targetScore, hintLimit: null };
      return { seed, rules, seats: [HUMAN] };
    }
    case "versus":
      return { seed, rules: chosen, seats: [HUMAN, computer(mode.tier)] };
    case "campaign": {
      const { rules, opponents } = stageAt(mode.stage);
      const limit = rules.timeLimitMs ? Math.round(rules.timeLimitMs * pace) : null;
      const seats = [HUMAN, ...opponents.map(computer)];
      return { seed, rules: { ...base, ...rules, timeLimitMs: limit }, seats };
    }
    case "daily":
      return dailySetup(mode.date);
    case "pass_and_play": {
      const { min, max } = PASS_AND_PLAY_PLAYERS;
      if (!Number.isInteger(mode.players) || mode.players < min || mode.players > max) {
        throw new RangeError(`Pass & Play is for ${min} to ${max} players, not ${mode.players}`);
      }
      const buzzWindowMs = Math.round(base.buzzWindowMs * pace);
      const seats = Array.from({ length: mode.players }, () => HUMAN);
      return { seed, rules: { ...chosen, claiming: mode.claiming, buzzWindowMs }, seats };
    }
  }
}
