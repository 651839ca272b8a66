import { nextMatchDeadline, stepMatch } from "../match/step";
import type { RoomAction } from "./action-schema";
import {
  andThen,
  answer,
  type CommandEntry,
  IDLE_MS,
  type Outcome,
  openRoom,
  type RoomEntry,
  type RoomEvent,
  type RoomSetup,
  type RoomState,
  type RoomStep,
  stamp,
  type Who,
} from "./room";
import {
  arrive,
  canStart,
  claim,
  countDown,
  deal,
  drop,
  endRound,
  hold,
  hostOf,
  isPresent,
  letBack,
  moveOn,
  putOut,
  recover,
  seatOf,
  withSeat,
} from "./rounds";

const NEVER = Number.POSITIVE_INFINITY;

function nextTimer({ closed, seats, match, activeAt }: RoomState): number {
  if (closed) return NEVER;
  const matchTimer = (match && nextMatchDeadline(match)) ?? NEVER;
  return Math.min(activeAt + IDLE_MS, matchTimer, ...seats.map(({ until }) => until ?? NEVER));
}

/** When the room next needs a tick or a deck. Infinity if it never will. */
export const nextRoomDeadline = (state: RoomState) =>
  Math.min(nextTimer(state), state.closed ? NEVER : (state.startsAt ?? NEVER));

const close = (state: RoomState, why: "idle" | "stopped") =>
  andThen(state.phase === "playing" ? endRound(state, why) : answer(state, "done"), (over) =>
    answer({ ...over, closed: true }, "done"),
  );

/** Seats that run out together go together, so that neither wins by the other's absence. */
function fireTimers(state: RoomState): RoomStep {
  const { now, match, seats, activeAt } = state;
  if (now >= activeAt + IDLE_MS) return close(state, "idle");
  const ticked = { ...state, match: match && stepMatch(match, { type: "tick", at: now }).state };
  const lapsed = seats.filter(({ until }) => until !== null && until <= now);
  const forfeits = lapsed.reduce(
    (step, { who }) => andThen(step, (next) => putOut(next, who, "interrupted", who)),
    answer(ticked, "done"),
  );
  return andThen(forfeits, moveOn);
}

function catchUp(state: RoomState, at: number): RoomStep {
  let step = answer(state, "done");
  for (let time = nextTimer(state); time <= at; time = nextTimer(step.state)) {
    step = andThen(step, (next) => fireTimers({ ...next, now: Math.max(next.now, time) }));
  }
  return step;
}

/** A command as the log keeps it. In a group, the leader's stops hold a seat, and so does distress. */
export function commandEntry({ kind }: RoomSetup, action: RoomAction, who: Who, id: string) {
  const lasts =
    action.type === "dismiss" || (action.type === "leave" && action.reason === "distress");
  const entry: CommandEntry = { ...action, who, id };
  return kind === "group" && lasts ? { ...entry, holds: true as const } : entry;
}

const stopFor = ({ holds }: CommandEntry) => (holds ? hold : putOut);

function lead(state: RoomState, action: CommandEntry): RoomStep {
  const { match, phase, now } = state;
  const by = action.who;
  if (action.type === "close") return close(state, "stopped");
  if (action.type === "dismiss" || action.type === "let_back") {
    const seat = state.seats.find(({ number }) => number === action.seat);
    if (!seat) return answer(state, "refused");
    if (action.type === "let_back") return letBack(state, seat);
    return stopFor(action)(state, seat.who, action.reason, by);
  }
  if (phase !== "playing" || !match) return answer(state, "refused");
  if (action.type !== "pause" && action.type !== "resume") return endRound(state);
  const next = stepMatch(match, { type: action.type, at: now }).state;
  if (next === match) return answer(state, "done");
  return answer({ ...state, match: next }, "done", {
    ...stamp(state),
    type: `${action.type}d`,
    by,
  });
}

function apply(state: RoomState, entry: RoomEntry): RoomStep {
  const refused = answer(state, "refused");
  switch (entry.type) {
    case "tick":
    case "recover":
      return answer(state, "done");
    case "arrive":
      return arrive(state, entry);
    case "drop":
      return drop(state, entry.who);
    case "deal":
      return deal(state, entry.deck);
    case "claim":
      return claim(state, entry.who, entry.round, entry.cards);
    case "leave":
      return stopFor(entry)(state, entry.who, entry.reason, entry.who);
    case "start":
      return entry.who === hostOf(state) && canStart(state)
        ? answer(countDown(state), "done")
        : refused;
    case "rematch": {
      const seat = seatOf(state, entry.who);
      if (state.setup.kind !== "private" || state.phase !== "over") return refused;
      if (!seat || !isPresent(seat)) return refused;
      return answer(
        seat.wantsRematch ? state : withSeat(state, seat.who, { wantsRematch: true }),
        "done",
      );
    }
    default:
      return entry.who === state.setup.leader ? lead(state, entry) : refused;
  }
}

/** Gives back the very same state for an entry that changes nothing, which then needs no saving. */
function stepRoom(state: RoomState, entry: RoomEntry): RoomStep {
  const now = Math.max(state.now, entry.at);
  if (entry.type === "recover" && !state.closed) {
    const downMs = Math.max(0, now - Math.max(state.now, entry.ranUntil ?? now));
    return recover({ ...state, now }, entry.restarted, downMs);
  }

  const before = catchUp(state, now);
  // A stop that holds belongs in the record, however late it comes.
  if (before.state.closed && !("holds" in entry)) {
    return { ...before, outcome: entry.type === "claim" ? "stale" : "closed" };
  }
  const current = { ...before.state, now, activeAt: now };
  const applied = apply(current, entry);
  if (applied.state === current) return { ...before, outcome: applied.outcome };
  const { state: after, events, outcome } = andThen(applied, moveOn);
  return { state: after, events: [...before.events, ...events], outcome };
}

/** About a hundred matches. Anyone can keep a private room busy, so its log needs an end. */
export const MOST_PRIVATE_EVENTS = 5_000;

/** A room as its log leaves it. Any node that folds the same log has the same one. */
export interface RoomLog {
  /** How many ticks it holds. */
  readonly seq: number;
  readonly state: RoomState;
  readonly events: readonly RoomEvent[];
  /** The latest command, so that a retry gets the first answer again. */
  readonly answered: Answered | null;
}

/** A chain, which each command lengthens without copying it. */
interface Answered {
  readonly id: string;
  readonly who: Who;
  readonly outcome: Outcome;
  readonly earlier: Answered | null;
}

function answerTo(id: string, who: Who, { answered }: RoomLog): Outcome | null {
  let link = answered;
  while (link && (link.id !== id || link.who !== who)) link = link.earlier;
  return link?.outcome ?? null;
}

export const openLog = (setup: RoomSetup): RoomLog => ({
  seq: 0,
  state: openRoom(setup),
  events: [],
  answered: null,
});

/** Gives back the very same log for an entry that need not be saved. */
export function enter(log: RoomLog, entry: RoomEntry): { log: RoomLog; outcome: Outcome } {
  const known = "id" in entry && answerTo(entry.id, entry.who, log);
  if (known) return { log, outcome: known };

  const step = stepRoom(log.state, entry);
  if (step.state === log.state) return { log, outcome: step.outcome };
  const isFull = log.state.setup.kind === "private" && log.events.length >= MOST_PRIVATE_EVENTS;
  const { state, events, outcome } = isFull
    ? andThen(step, (last) => close(last, "stopped"))
    : step;
  const answered =
    "id" in entry ? { id: entry.id, who: entry.who, outcome, earlier: log.answered } : log.answered;
  return { log: { seq: log.seq, state, events: log.events.concat(events), answered }, outcome };
}

/** Folds one saved tick. */
export const foldTick = (log: RoomLog, entries: readonly RoomEntry[]): RoomLog => ({
  ...entries.reduce((folded, entry) => enter(folded, entry).log, log),
  seq: log.seq + 1,
});
