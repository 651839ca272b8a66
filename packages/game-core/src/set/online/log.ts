import type { RoomSetup, RoomState } from "./room";
import { andThen, type Outcome, openRoom, type RoomEntry, type RoomEvent } from "./room";
import { close, stepRoom } from "./step";

/** About a hundred matches. Anyone can keep a private room busy, so its log needs an end. */
export const MOST_PRIVATE_EVENTS = 5_000;

/** A room as its log leaves it. Any node that folds the same log has the same one. */
export interface RoomLog {
  /** How many ticks it holds. */
  readonly seq: number;
  readonly state: RoomState;
  readonly events: readonly RoomEvent[];
  /** By sender and command id, so that a retry gets the first answer again. */
  readonly outcomes: Readonly<Record<string, Outcome>>;
}

export const openLog = (setup: RoomSetup): RoomLog => ({
  seq: 0,
  state: openRoom(setup),
  events: [],
  outcomes: {},
});

/** Gives back the very same log for an entry that need not be saved. */
export function enter(log: RoomLog, entry: RoomEntry): { log: RoomLog; outcome: Outcome } {
  const key = "id" in entry ? `${entry.who} ${entry.id}` : null;
  const known = key && log.outcomes[key];
  if (known) return { log, outcome: known };

  const step = stepRoom(log.state, entry);
  if (step.state === log.state) return { log, outcome: step.outcome };
  const isFull = log.state.setup.kind === "private" && log.events.length >= MOST_PRIVATE_EVENTS;
  const { state, events, outcome } = isFull
    ? andThen(step, (last) => close(last, "stopped"))
    : step;
  const outcomes = key ? { ...log.outcomes, [key]: outcome } : log.outcomes;
  return { log: { ...log, state, events: [...log.events, ...events], outcomes }, outcome };
}

/** Folds one saved tick. */
export const foldTick = (log: RoomLog, entries: readonly RoomEntry[]): RoomLog => ({
  ...entries.reduce((folded, entry) => enter(folded, entry).log, log),
  seq: log.seq + 1,
});
