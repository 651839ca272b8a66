import { MINUTE_MS } from "../../../engine/play/calendar-day";
import { type MatchRules, STANDARD_RULES } from "../match/rules";
import { GRACE_MS, type Guest, type RoomSetup } from "./room";

export const QUEUES = ["quick", "ranked"] as const;
export type Queue = (typeof QUEUES)[number];

export interface Seeker {
  readonly playerId: string;
  readonly queue: Queue;
  /** When they joined the queue. */
  readonly since: number;
  readonly rating: number;
  /** The round trip, as the server measured it. Null until it has. */
  readonly pingMs: number | null;
}

const LOW_PING_MS = 100;
/** After this, Quick Match takes any connection. */
const QUICK_PATIENCE_MS = 5_000;
const RANGE = { first: 100, step: 50, everyMs: 5_000, anyAfterMs: 60_000 } as const;

/** How far from their own a ranked player's search reaches, in rating points. */
export const ratingRange = (waitedMs: number) =>
  waitedMs >= RANGE.anyAfterMs
    ? Number.POSITIVE_INFINITY
    : RANGE.first + RANGE.step * Math.floor(Math.max(0, waitedMs) / RANGE.everyMs);

const pingOf = ({ pingMs }: Seeker) => pingMs ?? Number.MAX_SAFE_INTEGER;

/** Lower is better, and null is not yet. `first` has waited at least as long as `second`. */
type Cost = (first: Seeker, second: Seeker, now: number) => number | null;

const COSTS: Record<Queue, Cost> = {
  quick(first, second, now) {
    const bothLow = Math.max(pingOf(first), pingOf(second)) <= LOW_PING_MS;
    return bothLow || now - first.since >= QUICK_PATIENCE_MS ? pingOf(second) : null;
  },
  // The narrower search decides, so that a newcomer is not handed a mismatch at once.
  ranked(first, second, now) {
    const gap = Math.abs(first.rating - second.rating);
    return gap <= ratingRange(now - second.since) ? gap : null;
  },
};

/** Whoever has waited longest chooses first, so that nobody is passed over for ever. */
export function pairSeekers<S extends Seeker>(seekers: readonly S[], now: number): [S, S][] {
  const inOrder = [...seekers].sort((a, b) => a.since - b.since);
  const paired = new Set<string>();
  const pairs: [S, S][] = [];
  for (const [index, first] of inOrder.entries()) {
    if (paired.has(first.playerId)) continue;
    let best: { second: S; cost: number } | null = null;
    for (const second of inOrder.slice(index + 1)) {
      const free = second.playerId !== first.playerId && !paired.has(second.playerId);
      if (!free || second.queue !== first.queue) continue;
      const cost = COSTS[first.queue](first, second, now);
      if (cost !== null && (!best || cost < best.cost)) best = { second, cost };
    }
    if (!best) continue;
    paired.add(first.playerId).add(best.second.playerId);
    pairs.push([first, best.second]);
  }
  return pairs;
}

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

/** A new player's rating moves faster, to find its level. */
const PROVISIONAL_MATCHES = 10;
const K = { provisional: 40, settled: 24 } as const;

interface Rated {
  readonly rating: number;
  readonly rankedMatches: number;
}

/** `score` is 1 for a win, a half for a tie and 0 for a loss. */
export function ratingAfter(player: Rated, opponent: Rated, score: number): number {
  const expected = 1 / (1 + 10 ** ((opponent.rating - player.rating) / 400));
  const k = player.rankedMatches < PROVISIONAL_MATCHES ? K.provisional : K.settled;
  return player.rating + Math.round(k * (score - expected));
}
