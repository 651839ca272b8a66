import type { RoomSetup, RoomState, Who } from "./room";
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
