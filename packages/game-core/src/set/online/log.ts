import type { RoomSetup, RoomState } from "./room";
import { type Outcome, openRoom, type RoomEntry, type RoomEvent } from "./room";
import { stepRoom } from "./step";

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

  const { state, events, outcome } = stepRoom(log.state, entry);
  if (state === log.state) return { log, outcome };
  const outcomes = key ? { ...log.outcomes, [key]: outcome } : log.outcomes;
  return { log: { ...log, state, events: [...log.events, ...events], outcomes }, outcome };
}

/** Folds one saved tick. */
export const foldTick = (log: RoomLog, entries: readonly RoomEntry[]): RoomLog => ({
  ...entries.reduce((folded, entry) => enter(folded, entry).log, log),
  seq: log.seq + 1,
});
