import type { MatchRules } from "../match/rules";
import { type MatchView, viewMatch } from "../match/view";
import type { Placing, RoomKind, RoomState, RoundResult, Seat } from "./room";
import { hostOf } from "./seats";

export interface SeatView extends Omit<Seat, "who"> {
  readonly host: boolean;
}

export interface ResultView extends Omit<RoundResult, "placings"> {
  readonly placings: readonly Omit<Placing, "who">[];
}

export interface RoomView {
  readonly kind: RoomKind;
  readonly rules: MatchRules;
  readonly cooperative: boolean;
  readonly phase: RoomState["phase"];
  readonly closed: boolean;
  readonly round: number;
  readonly startsAt: number | null;
  readonly seats: readonly SeatView[];
  /** As a spectator sees it: a selection stays on its player's device until it is a claim. */
  readonly match: MatchView | null;
  readonly result: ResultView | null;
}

const viewResult = ({ round, reason, endedAt, durationMs, placings }: RoundResult): ResultView => ({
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
export function viewRoom(state: RoomState): RoomView {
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
    match: match && viewMatch(match, null),
    result: result && viewResult(result),
  };
}
