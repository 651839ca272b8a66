import { openRandom } from "../../../engine/random";
import { deal } from "../board";
import { NEW_CLOCK, startClock } from "../clock";
import { shuffledDeck } from "../deck";
import { planClaim } from "../opponents";
import { hasSet } from "../sets";
import { NO_FIGURES } from "./figures";
import { MATCH_VERSION, MAX_PLAYERS, type MatchSetup } from "./rules";
import type { MatchState } from "./state";

/** Deals, and starts the clock at `at` on the monotonic clock. */
export function startMatch(setup: MatchSetup, at: number): MatchState {
  const { rules, seats } = setup;
  if (seats.length < 1 || seats.length > MAX_PLAYERS) {
    throw new RangeError(`A match has 1 to ${MAX_PLAYERS} players, not ${seats.length}`);
  }
  if (rules.claiming !== "open" && seats.some(({ kind }) => kind === "computer")) {
    throw new RangeError("A computer opponent cannot join Pass & Play");
  }

  const random = openRandom(setup.seed);
  const deck = setup.deck ?? shuffledDeck(random, rules.fixedAttribute);
  const table = deal(deck, rules.boardSize);
  if (!hasSet(table.board)) throw new RangeError("The deck holds no set");

  const readyAt = rules.locks.refillingMs;
  const players = seats.map((seat) => ({
    seat,
    figures: NO_FIGURES,
    selected: [],
    hint: null,
    lockedOutUntil: null,
    plan: seat.kind === "computer" ? planClaim(seat, readyAt, random) : null,
  }));
  return {
    version: MATCH_VERSION,
    rules,
    deck,
    random: random.state(),
    table,
    players,
    clock: startClock(NEW_CLOCK, at),
    now: 0,
    readyAt,
    lock: readyAt > 0 ? { name: "refilling", until: readyAt } : null,
    floor: rules.claiming === "turns" ? { player: 0, until: null } : null,
    lastClaim: null,
    ending: null,
    over: false,
  };
}
