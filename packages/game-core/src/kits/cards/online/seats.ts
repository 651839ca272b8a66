import { MAX_PLAYERS } from "../match/rules";
import {
  answer,
  GRACE_MS,
  type Guest,
  IDLE_MS,
  type LeavingReason,
  type RoomState,
  type RoomStep,
  type Seat,
  stamp,
  type Who,
} from "./room";

export const seatOf = ({ seats }: RoomState, who: Who) => seats.find((seat) => seat.who === who);
export const isIn = ({ status }: Seat) => status !== "out";
export const isPresent = ({ status }: Seat) => status === "present";

/** Quick, ranked and tournament rooms: two were paired, for one round, which starts by itself. */
export const isPaired = ({ setup: { kind } }: RoomState) => kind !== "private" && kind !== "group";

/** Who may start a round. */
export const hostOf = ({ setup, seats }: RoomState) =>
  setup.kind === "private" ? (seats.find(isPresent)?.who ?? null) : setup.leader;

export const withSeat = (state: RoomState, who: Who, change: Partial<Seat>): RoomState => ({
  ...state,
  seats: state.seats.map((seat) => (seat.who === who ? { ...seat, ...change } : seat)),
});

function addSeat(state: RoomState, { who, label }: Guest): RoomStep {
  if (state.setup.kind !== "private") return answer(state, "refused");
  if (state.phase === "playing") return answer(state, "in_play");
  const seats = state.seats.filter(isIn);
  if (seats.length >= MAX_PLAYERS) return answer(state, "full");
  const number = state.seatsGiven + 1;
  const seat = {
    who,
    label,
    number,
    until: null,
    player: null,
    wantsRematch: false,
    heldFor: null,
  };
  return answer(
    { ...state, seats: [...seats, { ...seat, status: "present" }], seatsGiven: number },
    "done",
    { ...stamp(state), type: "arrived", who },
  );
}

/** Someone who is out can watch the rest of that round, and sit again for the next unless held. */
export function arrive(state: RoomState, guest: Guest): RoomStep {
  const { who } = guest;
  const seat = seatOf(state, who);
  if (!seat) return who === state.setup.leader ? answer(state, "done") : addSeat(state, guest);
  const staysOut = !isIn(seat) && (state.phase === "playing" || isPaired(state));
  if (isPresent(seat) || staysOut || seat.heldFor) return answer(state, "done");
  const seated = withSeat(state, who, { status: "present", until: null });
  return answer(seated, "done", { ...stamp(state), type: "arrived", who });
}

/** Nobody in a group forfeits for a poor connection. */
function graceFrom({ setup, now, round }: RoomState): number | null {
  if (setup.kind === "group") return null;
  return Math.max(now + GRACE_MS, (round === 0 && setup.showUpBy) || 0);
}

export function drop(state: RoomState, who: Who): RoomStep {
  if (seatOf(state, who)?.status !== "present") return answer(state, "done");
  const away = withSeat(state, who, { status: "away", until: graceFrom(state) });
  return answer(away, "done", { ...stamp(state), type: "dropped", who });
}

/** Moves the room's clocks on by an outage, so that none of it counts as play or as waiting. */
function postponed(state: RoomState, downMs: number): RoomState {
  const { match, startsAt, activeAt } = state;
  const later = (time: number | null) => (time === null ? null : time + downMs);
  return {
    ...state,
    startsAt: later(startsAt),
    // Nobody is still waiting after so long, and the room closes.
    activeAt: downMs < IDLE_MS ? activeAt + downMs : activeAt,
    match: match && {
      ...match,
      clock: { ...match.clock, runningSince: later(match.clock.runningSince) },
    },
  };
}

/** Gives everyone the time that they had left to come, and at least a whole grace period. */
export function recover(state: RoomState, restarted: boolean, downMs: number): RoomStep {
  const grace = graceFrom(state);
  const seats = state.seats.map((seat): Seat => {
    if (!isIn(seat) || (isPresent(seat) && !restarted)) return seat;
    const owed = downMs > 0 && seat.until !== null ? seat.until + downMs : 0;
    const until = grace === null ? null : Math.max(grace, owed);
    return { ...seat, status: isPresent(seat) ? "away" : seat.status, until };
  });
  // A learner's record must not say that they finished a round that they never came back to.
  const cutOff = restarted ? state.seats.filter(isPresent) : [];
  const drops = cutOff.map(({ who }) => ({ ...stamp(state), type: "dropped" as const, who }));
  return answer({ ...postponed(state, downMs), seats }, "done", ...drops);
}

export function putOut(state: RoomState, who: Who, reason: LeavingReason, by: Who): RoomStep {
  const seat = seatOf(state, who);
  if (!seat || !isIn(seat)) return answer(state, "done");
  const out = withSeat(state, who, { status: "out", until: null, wantsRematch: false });
  return answer(out, "done", { ...stamp(state), type: "left", who, reason, by });
}

/** Puts out someone who may be out already, and keeps them out. Nothing overwrites distress. */
export function hold(state: RoomState, who: Who, reason: LeavingReason, by: Who): RoomStep {
  const seat = seatOf(state, who);
  if (!seat || seat.heldFor === reason || seat.heldFor === "distress") return answer(state, "done");
  const held = withSeat(state, who, { status: "out", until: null, heldFor: reason });
  return answer(held, "done", { ...stamp(state), type: "left", who, reason, by });
}

/** They take their seat again by coming to the room. */
export const letBack = (state: RoomState, { who, heldFor }: Seat): RoomStep =>
  answer(heldFor ? withSeat(state, who, { heldFor: null }) : state, "done");
