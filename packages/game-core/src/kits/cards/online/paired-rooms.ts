import { MINUTE_MS } from "../../../engine/play/calendar-day";
import { type MatchRules, STANDARD_RULES } from "../match/rules";
import { GRACE_MS, type Guest, type RoomSetup } from "./room";

/** Each has a penalty, so that guessing does not pay, and a time limit, so that nobody can stall. */
export const PAIRED_RULES = {
  quick: { ...STANDARD_RULES, penalty: "time", targetScore: 7, timeLimitMs: 5 * MINUTE_MS },
  ranked: { ...STANDARD_RULES, penalty: "point", timeLimitMs: 10 * MINUTE_MS },
  tournament: { ...STANDARD_RULES, penalty: "point", targetScore: 5, timeLimitMs: 3 * MINUTE_MS },
} as const satisfies Record<string, MatchRules>;

type PairedKind = keyof typeof PAIRED_RULES;

/** How long a player has to come to a match that is ready. */
export const SHOW_UP_MS: Record<PairedKind, number> = {
  quick: GRACE_MS,
  ranked: GRACE_MS,
  tournament: 2 * MINUTE_MS,
};

export interface Contender {
  readonly playerId: string;
  readonly name: string;
  readonly rating: number;
}

/** Seats follow the order of `players`. */
export const pairedSetup = (
  kind: PairedKind,
  players: readonly Contender[],
  now: number,
): RoomSetup => ({
  kind,
  rules: PAIRED_RULES[kind],
  invited: players.map(
    ({ playerId, name, rating }): Guest => ({
      who: `player:${playerId}`,
      label: kind === "quick" ? { kind: "player", name } : { kind: "player", name, rating },
    }),
  ),
  leader: null,
  cooperative: false,
  openedAt: now,
  showUpBy: now + SHOW_UP_MS[kind],
});
