import { MAX_PLAYERS } from "../match/rules";
import {
  answer,
  GRACE_MS,
  type Guest,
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
  const seat = { who, label, number, until: null, player: null, wantsRematch: false };
  return answer(
    { ...state, seats: [...seats, { ...seat, status: "present" }], seatsGiven: number },
    "done",
    { ...stamp(state), type: "arrived", who },
  );
}

/** Someone who is out can watch the rest of that round, and sit again for the next. */
export function arrive(state: RoomState, guest: Guest): RoomStep {
  const { who } = guest;
  const seat = seatOf(state, who);
  if (!seat) return who === state.setup.leader ? answer(state, "done") : addSeat(state, guest);
  const staysOut = !isIn(seat) && (state.phase === "playing" || isPaired(state));
  if (isPresent(seat) || staysOut) return answer(state, "done");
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

/** Gives everyone a whole grace period from now, however long the server was down. */
export function recover(state: RoomState, restarted: boolean): RoomStep {
  const seats = state.seats.map((seat): Seat => {
    if (!isIn(seat) || (isPresent(seat) && !restarted)) return seat;
    return { ...seat, status: isPresent(seat) ? "away" : seat.status, until: graceFrom(state) };
  });
  // A learner's record must not say that they finished a round that they never came back to.
  const cutOff = restarted ? state.seats.filter(isPresent) : [];
  const drops = cutOff.map(({ who }) => ({ ...stamp(state), type: "dropped" as const, who }));
  return answer({ ...state, seats }, "done", ...drops);
}

export function putOut(state: RoomState, who: Who, reason: LeavingReason, by: Who): RoomStep {
  const seat = seatOf(state, who);
  if (!seat || !isIn(seat)) return answer(state, "done");
  const out = withSeat(state, who, { status: "out", until: null, wantsRematch: false });
  return answer(out, "done", { ...stamp(state), type: "left", who, reason, by });
}
