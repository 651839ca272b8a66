import {
  HUMAN,
  MAX_PLAYERS,
  type MatchRules,
  type MatchSetup,
  SCREEN_LOCKS,
  type Seat,
  STANDARD_RULES,
} from "../kits/cards/match/rules";
import type { Tier } from "../kits/cards/opponents";
import { stageAt } from "./campaign";
import { dailySetup } from "./daily";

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
