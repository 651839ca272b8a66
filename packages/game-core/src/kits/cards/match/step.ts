import { openRandom } from "../../../engine/random";
import { cardsAt, cardsOn, deal, findSets, hasSet } from "../board";
import { type Card, shuffledDeck } from "../card";
import { end, hintsLeft, mayBuzz, mayHint, maySelect, move, resolveClaim } from "./moves";
import {
  dueTime,
  MATCH_VERSION,
  MAX_PLAYERS,
  type MatchSetup,
  type Opponent,
  planClaim,
} from "./rules";
import {
  type Lock,
  type MatchInput,
  type MatchState,
  type MatchStep,
  momentOf,
  NEW_CLOCK,
  NO_FIGURES,
  type Player,
  playTime,
  quietly,
  startClock,
  stoppedAt,
  type TimedMatchInput,
  withPlayer,
} from "./state";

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

const isChoosing = ({ selected }: Player) => selected.length > 0;

const opponentTime = (state: MatchState, { seat, plan }: Player) =>
  seat.kind === "computer" && plan && !state.lock
    ? dueTime(seat, plan, state.players.some(isChoosing))
    : Infinity;

/** When something next happens by itself, in play time. Infinity if nothing will. */
function nextTimer(state: MatchState): number {
  const { lock, floor, rules, now } = state;
  if (state.over) return Infinity;
  if (state.ending) return lock?.until ?? now;
  let time = Math.min(
    rules.timeLimitMs ?? Infinity,
    lock?.until ?? Infinity,
    floor?.until ?? Infinity,
  );
  for (const player of state.players) {
    time = Math.min(time, player.lockedOutUntil ?? Infinity, opponentTime(state, player));
  }
  return Math.max(time, now);
}

function opponentActs(state: MatchState, index: number, seat: Opponent, misses: boolean) {
  const random = openRandom(state.random);
  if (misses) {
    const plan = planClaim(seat, state.now, random);
    return {
      state: withPlayer({ ...state, random: random.state() }, index, { plan }),
      events: [{ type: "missed", player: index }],
    } as const;
  }
  const { board } = state.table;
  const held = state.players.flatMap(({ selected }) => selected);
  const sets = findSets(board).map((slots) => cardsAt(board, slots));
  const untouched = sets.filter((set) => !set.some((card) => held.includes(card)));
  const cards = random.pick(untouched.length > 0 ? untouched : sets);
  return resolveClaim({ ...state, random: random.state() }, index, cards);
}

/** Runs one timer that has come due by `state.now`. */
function fireTimer(state: MatchState): MatchStep {
  const { lock, floor, ending, rules, now } = state;
  const due = (time: number | null) => time !== null && time <= now;

  if (!ending && due(rules.timeLimitMs)) return end(state, "time_up");
  if (lock && due(lock.until)) {
    const refilling = { name: "refilling", until: state.readyAt } as const;
    return quietly({ ...state, lock: lock.name === "valid" ? refilling : null });
  }
  if (ending) return end(state, ending.reason);

  for (const [index, player] of state.players.entries()) {
    const { seat, plan, selected, lockedOutUntil } = player;
    if (due(lockedOutUntil)) return quietly(withPlayer(state, index, { lockedOutUntil: null }));
    if (floor?.player === index && due(floor.until)) return resolveClaim(state, index, selected);
    if (seat.kind === "computer" && plan && due(opponentTime(state, player))) {
      return opponentActs(state, index, seat, plan.misses);
    }
  }
  throw new Error("Expected a timer that is due");
}

/** When, on the monotonic clock, the match next needs a tick. */
export const nextMatchDeadline = (state: MatchState) => momentOf(state.clock, nextTimer(state));

const then = (first: MatchStep, second: MatchStep): MatchStep =>
  first.events.length === 0
    ? second
    : { state: second.state, events: [...first.events, ...second.events] };

/** Each timer runs at its own time, so a match is the same however late or seldom its ticks are. */
function catchUp(from: MatchStep, now: number): MatchStep {
  let step = from;
  for (let time = nextTimer(step.state); time <= now; time = nextTimer(step.state)) {
    step = then(step, fireTimer({ ...step.state, now: time }));
  }
  return step;
}

function apply(state: MatchState, input: MatchInput, at: number): MatchStep {
  const paused = state.clock.runningSince === null;
  switch (input.type) {
    case "tick":
      return quietly(state);
    case "pause":
      return quietly(paused ? state : { ...state, clock: stoppedAt(state.now) });
    case "resume":
      return quietly(paused ? { ...state, clock: startClock(state.clock, at) } : state);
    case "stop":
      return end(state, "stopped");
    default:
      return move(state, input);
  }
}

/** Gives back the very same state for an input that it ignores, unless a timer was due. */
export function stepMatch(state: MatchState, input: TimedMatchInput): MatchStep {
  const now = Math.max(state.now, playTime(state.clock, input.at));
  const before = catchUp(quietly(state), now);
  if (before.state.over) return before;

  const current = { ...before.state, now };
  const applied = apply(current, input, input.at);
  if (applied.state === current) return then(before, { ...applied, state: before.state });
  return catchUp(then(before, applied), now);
}

/** A paused copy to store as JSON. A `resume` on any clock carries on from this very moment. */
export const savedMatch = (state: MatchState, at: number) =>
  stepMatch(state, { type: "pause", at }).state;

/** Null until the match is over. */
export function outcomeOf({ over, ending, players, table }: MatchState) {
  if (!over || !ending) return null;
  const standings = players
    .map(({ figures }, player) => ({
      player,
      /** From 1. Equal scores share a rank. */
      rank: 1 + players.filter((other) => other.figures.score > figures.score).length,
      figures,
    }))
    .sort((a, b) => a.rank - b.rank);
  return {
    reason: ending.reason,
    durationMs: ending.at,

    /** Cards still on the board. */
    leftover: cardsOn(table.board).length,

    /** Best first. */
    standings,

    /** More than one is a tie. */
    winners: standings.filter(({ rank }) => rank === 1).map(({ player }) => player),
  };
}

export type MatchOutcome = NonNullable<ReturnType<typeof outcomeOf>>;

/** Validating takes no time, so the third card leads straight to `valid` or `invalid`. */
type MatchPhase = "idle" | "one_selected" | "two_selected" | Lock["name"] | "ended";

function phaseOf({ over, lock }: MatchState, selected: readonly Card[]): MatchPhase {
  if (over) return "ended";
  if (lock) return lock.name;
  if (selected.length === 0) return "idle";
  return selected.length === 1 ? "one_selected" : "two_selected";
}

/**
 * What a player, or with null a spectator, may see. It is built up field by field, so that the
 * deck, the generator, opponents' plans and the rest of a hinted set can never leak into it.
 */
export function viewMatch(state: MatchState, viewer: number | null) {
  const { rules, lock, floor, table } = state;
  const actor = rules.claiming === "open" ? viewer : (floor?.player ?? null);
  const own = actor === null ? undefined : state.players[actor];
  const selected = own?.selected ?? [];
  return {
    phase: phaseOf(state, selected),
    paused: !state.over && state.clock.runningSince === null,
    rules,
    clock: state.clock,

    /** While the phase is `valid` it still holds the claimed cards. */
    board: lock?.name === "valid" ? lock.boardBefore : table.board,
    cardsInDeck: state.deck.length - table.dealt,
    players: state.players.map((player, index) => ({
      seat: player.seat,
      figures: player.figures,
      /** Null is unlimited. */
      hintsLeft: hintsLeft(state, player),
      lockedOutUntil: player.lockedOutUntil,
      canBuzz: mayBuzz(state, index),
    })),
    floor,

    /** Whose selection and hint these are: the viewer, or in Pass & Play whoever has the floor. */
    actor,
    selected,
    hinted: own?.hint?.set.slice(0, own.hint.shown) ?? [],
    canSelect: actor !== null && maySelect(state, actor),
    canHint: actor !== null && mayHint(state, actor),
    lastClaim: state.lastClaim,
    outcome: outcomeOf(state),
  };
}

/** Its times are play time: compare them with `playTime(view.clock, at)`. */
export type MatchView = ReturnType<typeof viewMatch>;
