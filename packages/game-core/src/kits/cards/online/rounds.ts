import type { Card } from "../card";
import { HUMAN } from "../match/rules";
import type { MatchState } from "../match/state";
import { startMatch, stepMatch } from "../match/step";
import type { Trio } from "../sets";
import {
  answer,
  COUNTDOWN_MS,
  type Placing,
  type RoomState,
  type RoomStep,
  type RoundResult,
  type Seat,
  stamp,
  type Who,
} from "./room";
import { isIn, isPaired, isPresent, seatOf } from "./seats";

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
