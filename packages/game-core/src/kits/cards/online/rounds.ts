import type { Trio } from "../board";
import type { Card } from "../card";
import { HUMAN, MAX_PLAYERS } from "../match/rules";
import type { MatchState } from "../match/state";
import { startMatch, stepMatch } from "../match/step";
import {
  answer,
  COUNTDOWN_MS,
  GRACE_MS,
  type Guest,
  IDLE_MS,
  type LeavingReason,
  type Placing,
  type RoomState,
  type RoomStep,
  type RoundResult,
  type Seat,
  stamp,
  type Who,
} from "./room";

export const seatOf = ({ seats }: RoomState, who: Who) => seats.find((seat) => seat.who === who);
const isIn = ({ status }: Seat) => status !== "out";
export const isPresent = ({ status }: Seat) => status === "present";

/** Quick, ranked and tournament rooms: two were paired, for one round, which starts by itself. */
const isPaired = ({ setup: { kind } }: RoomState) => kind !== "private" && kind !== "group";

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

/** A learner can play on alone. */
const fewestFor = ({ setup }: RoomState) => (setup.kind === "group" ? 1 : 2);

export const canStart = (state: RoomState) =>
  (state.phase === "lobby" || state.phase === "over") &&
  state.seats.filter(isPresent).length >= fewestFor(state);

export const countDown = (state: RoomState): RoomState => ({
  ...state,
  phase: "starting",
  startsAt: state.now + COUNTDOWN_MS,
});

export const awaitsDeal = ({ startsAt, closed }: RoomState, at: number) =>
  !closed && startsAt !== null && at >= startsAt;

/** A learner who has not come yet is dealt in too, and can join in later. */
export function deal(state: RoomState, deck: readonly Card[]): RoomStep {
  if (!awaitsDeal(state, state.now)) return answer(state, "refused");
  const playing = state.seats.filter(isIn);
  const setup = { seed: 0, deck, rules: state.setup.rules, seats: playing.map(() => HUMAN) };
  const dealt: RoomState = {
    ...state,
    phase: "playing",
    round: state.round + 1,
    startsAt: null,
    match: startMatch(setup, state.now),
    result: null,
    seats: state.seats.map((seat) => ({
      ...seat,
      player: isIn(seat) ? playing.indexOf(seat) : null,
      wantsRematch: false,
    })),
  };
  const present = playing.filter(isPresent).map(({ who }) => who);
  return answer(dealt, "done", { ...stamp(dealt), type: "dealt", present });
}

export function claim(state: RoomState, who: Who, round: number, cards: Trio): RoomStep {
  const { match, now } = state;
  const seat = seatOf(state, who);
  if (!match || !seat || seat.player === null) return answer(state, "refused");
  if (state.phase !== "playing" || round !== state.round) return answer(state, "stale");
  if (!isIn(seat)) return answer(state, "refused");

  const next = stepMatch(match, { type: "claim", player: seat.player, cards, at: now });
  const made = next.events.find((event) => event.type === "claimed");
  if (!made) {
    return answer(state, next.events.some(({ type }) => type === "stale") ? "stale" : "refused");
  }
  return answer({ ...state, match: next.state }, made.claim.valid ? "set" : "not_a_set", {
    type: "claimed",
    at: now,
    round,
    who,
    claim: made.claim,
    board: match.table.board,
  });
}

function placingsOf(seats: readonly Seat[], match: MatchState | null): Placing[] {
  const unranked = seats
    .filter(({ player }) => !match || player !== null)
    .map((seat) => ({
      who: seat.who,
      label: seat.label,
      seat: seat.number,
      forfeited: !isIn(seat),
      figures: (seat.player !== null && match?.players[seat.player]?.figures) || null,
    }));
  const standing = ({ forfeited, figures }: Omit<Placing, "rank">) =>
    forfeited ? Number.NEGATIVE_INFINITY : (figures?.score ?? 0);
  return unranked.map((one) => ({
    ...one,
    rank: 1 + unranked.filter((other) => standing(other) > standing(one)).length,
  }));
}

/** The one way in which a round ends, so that it ends once. */
export function endRound(state: RoomState, why?: RoundResult["reason"]): RoomStep {
  const { now } = state;
  const match = state.match && stepMatch(state.match, { type: "stop", at: now }).state;
  const result: RoundResult = {
    round: Math.max(1, state.round),
    reason: why ?? match?.ending?.reason ?? "stopped",
    endedAt: now,
    durationMs: match?.ending?.at ?? 0,
    placings: placingsOf(state.seats, match),
  };
  return answer(
    { ...state, phase: "over", closed: isPaired(state), startsAt: null, match, result },
    "done",
    { ...stamp(state), type: "ended", result },
  );
}

/** Draws the consequences of whatever has just changed. */
export function moveOn(state: RoomState): RoomStep {
  const { phase, seats, match } = state;
  const same = answer(state, "done");
  if (state.closed) return same;
  const tooFew = seats.filter(isIn).length < fewestFor(state);

  if (phase === "playing") {
    if (match?.over) return endRound(state);
    return tooFew ? endRound(state, "forfeit") : same;
  }
  if (tooFew && isPaired(state)) return endRound(state, "no_show");
  if (phase === "starting") {
    const before = state.result ? "over" : "lobby";
    return tooFew ? answer({ ...state, phase: before, startsAt: null }, "done") : same;
  }
  const agreed = isPaired(state) || seats.filter(isPresent).every((seat) => seat.wantsRematch);
  return agreed && canStart(state) ? answer(countDown(state), "done") : same;
}
