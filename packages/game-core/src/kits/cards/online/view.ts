import { viewMatch } from "../match/view";
import type { RoomState, RoundResult } from "./room";
import { hostOf } from "./seats";

const viewResult = ({ round, reason, endedAt, durationMs, placings }: RoundResult) => ({
  round,
  reason,
  endedAt,
  durationMs,
  placings: placings.map(({ seat, label, rank, forfeited, figures }) => ({
    seat,
    label,
    rank,
    forfeited,
    figures,
  })),
});

/** The same for everyone. It is built up field by field, so that no deck or identity can leak. */
export function viewRoom(state: RoomState) {
  const { setup, phase, closed, round, startsAt, match, result } = state;
  const host = hostOf(state);
  return {
    kind: setup.kind,
    rules: setup.rules,
    cooperative: setup.cooperative,
    phase,
    closed,
    round,
    startsAt,
    seats: state.seats.map(
      ({ who, number, label, status, until, player, wantsRematch, heldFor }) => ({
        number,
        label,
        status,
        until,
        player,
        wantsRematch,
        heldFor,
        host: who === host,
      }),
    ),

    /** As a spectator sees it: a selection stays on its player's device until it is a claim. */
    match: match && viewMatch(match, null),
    result: result && viewResult(result),
  };
}

export type RoomView = ReturnType<typeof viewRoom>;

export type SeatView = RoomView["seats"][number];

export type ResultView = ReturnType<typeof viewResult>;
