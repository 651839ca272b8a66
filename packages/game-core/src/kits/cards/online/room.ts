import type { AvatarName } from "../../../engine/play/avatars";
import type { StopReason } from "../../../engine/vocabulary";
import type { Board } from "../board";
import type { Card } from "../card";
import type { MatchRules } from "../match/rules";
import type { Claim, EndReason, MatchState, PlayerFigures } from "../match/state";
import type { RoomAction } from "./action-schema";

export const ROOM_KINDS = ["private", "quick", "ranked", "tournament", "group"] as const;
export type RoomKind = (typeof ROOM_KINDS)[number];

/** How long a dropped Club player has to come back. */
export const GRACE_MS = 30_000;
export const COUNTDOWN_MS = 3_000;
/** A room in which nobody has done anything for this long closes. */
export const IDLE_MS = 60 * 60_000;

/** Who someone is to the server. It is never sent to anyone. */
export type Who = `${"player" | "learner" | "staff"}:${string}`;

/** All that others are told of someone. */
export type Label =
  | { readonly kind: "player"; readonly name: string; readonly rating?: number }
  | { readonly kind: "learner"; readonly avatar: AvatarName }
  | { readonly kind: "clinician" };

export interface Guest {
  readonly who: Who;
  readonly label: Label;
}

/** Times in a room are the server's, in milliseconds since 1970. */
export interface RoomSetup {
  readonly kind: RoomKind;
  readonly rules: MatchRules;
  /** Everyone who may sit. A private room seats whoever comes. */
  readonly invited: readonly Guest[];
  /** The clinician who runs a group room, seated or not. */
  readonly leader: Who | null;
  /** The sets are one score, and nobody wins. */
  readonly cooperative: boolean;
  readonly openedAt: number;
  /** Whoever has not come by then forfeits. Null waits. */
  readonly showUpBy: number | null;
}

export type LeavingReason = Exclude<StopReason, "completed">;

export interface Seat extends Guest {
  /** From 1, and never used twice in a room. */
  readonly number: number;
  readonly status: "expected" | "present" | "away" | "out";
  /** When a seat that is expected or away is forfeited. */
  readonly until: number | null;
  /** Their index in the match, if they were dealt in. */
  readonly player: number | null;
  readonly wantsRematch: boolean;
  /** In a group, the stop that keeps them out until the leader lets them back. */
  readonly heldFor: LeavingReason | null;
}

export interface Placing extends Guest {
  readonly seat: number;
  /** From 1. Whoever forfeited ranks below everyone who stayed. */
  readonly rank: number;
  readonly forfeited: boolean;
  /** Null if the cards were never dealt. */
  readonly figures: PlayerFigures | null;
}

export interface RoundResult {
  /** From 1. */
  readonly round: number;
  readonly reason: EndReason | "forfeit" | "no_show" | "idle";
  readonly endedAt: number;
  readonly durationMs: number;
  /** In seat order. */
  readonly placings: readonly Placing[];
}

export interface RoomState {
  readonly setup: RoomSetup;
  readonly phase: "lobby" | "starting" | "playing" | "over";
  readonly closed: boolean;
  readonly seats: readonly Seat[];
  readonly seatsGiven: number;
  /** The round in play or last played, or 0 before the first. */
  readonly round: number;
  readonly startsAt: number | null;
  readonly match: MatchState | null;
  readonly result: RoundResult | null;
  readonly now: number;
  readonly activeAt: number;
}

export type CommandEntry = RoomAction & {
  readonly who: Who;
  readonly id: string;
  /** Marks a stop that holds its seat. Stored logs also have stops that did not, and fold as played. */
  readonly holds?: true;
};

export type RoomInput =
  | CommandEntry
  | ({ readonly type: "arrive" } & Guest)
  | { readonly type: "drop"; readonly who: Who }
  /** The server shuffles, so that no seed exists to be guessed from the cards. */
  | { readonly type: "deal"; readonly deck: readonly Card[] }
  /**
   * The server has been down, and nobody could come back. A restart has also cut everyone off. The
   * room's clocks stood still from `ranUntil`, if the entry has one.
   */
  | { readonly type: "recover"; readonly restarted: boolean; readonly ranUntil?: number }
  | { readonly type: "tick" };

/** One line of a room's log. */
export type RoomEntry = RoomInput & { readonly at: number };

/** What became of an input. A `stale` claim lost a race, and costs nothing. */
export type Outcome =
  "done" | "set" | "not_a_set" | "stale" | "refused" | "full" | "in_play" | "closed";

export type RoomEvent = { readonly at: number; readonly round: number } & (
  | { readonly type: "dealt"; readonly present: readonly Who[] }
  | { readonly type: "arrived" | "dropped"; readonly who: Who }
  | { readonly type: "left"; readonly who: Who; readonly reason: LeavingReason; readonly by: Who }
  | { readonly type: "claimed"; readonly who: Who; readonly claim: Claim; readonly board: Board }
  | { readonly type: "paused" | "resumed"; readonly by: Who }
  | { readonly type: "ended"; readonly result: RoundResult }
);

export interface RoomStep {
  readonly state: RoomState;
  readonly events: readonly RoomEvent[];
  readonly outcome: Outcome;
}

export const answer = (state: RoomState, outcome: Outcome, ...events: RoomEvent[]): RoomStep => ({
  state,
  events,
  outcome,
});

/** Keeps the first step's outcome. */
export function andThen(first: RoomStep, next: (state: RoomState) => RoomStep): RoomStep {
  const { state, events } = next(first.state);
  return state === first.state ? first : { ...first, state, events: [...first.events, ...events] };
}

export const stamp = ({ now, round }: RoomState) => ({ at: now, round });

export function openRoom(setup: RoomSetup): RoomState {
  const { invited, showUpBy, openedAt } = setup;
  return {
    setup,
    phase: "lobby",
    closed: false,
    seats: invited.map((guest, index) => ({
      ...guest,
      number: index + 1,
      status: "expected",
      until: showUpBy,
      player: null,
      wantsRematch: false,
      heldFor: null,
    })),
    seatsGiven: invited.length,
    round: 0,
    startsAt: null,
    match: null,
    result: null,
    now: openedAt,
    activeAt: openedAt,
  };
}
