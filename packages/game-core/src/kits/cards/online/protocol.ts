import type { Replying } from "../../../engine/play/realtime";
import type { MatchRules } from "../match/rules";
import { viewMatch } from "../match/step";
import type { RoomCommand } from "./action-schema";
import type { Queue } from "./pairing";
import type { Outcome, RoomKind, RoomState, RoundResult } from "./room";
import { hostOf } from "./rounds";
import type { Fixture } from "./tournament";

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

/** How one JSON value becomes another: `[value]` replaces it, and an object patches its parts. */
export type Patch = readonly [value: unknown] | { readonly [key: string]: Patch };

type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === "object" && value !== null;

/** Gives `{}` for equal objects. Parts that the two values share by reference cost nothing. */
export const patchBetween = (before: unknown, after: unknown): Patch =>
  difference(before, after) ?? (hasParts(after) ? {} : [after]);

function difference(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!hasParts(before) || !hasParts(after)) return [after];
  const keys = Object.keys(after);
  const isSameKind = Array.isArray(before) === Array.isArray(after);
  if (!isSameKind || Object.keys(before).length !== keys.length) return [after];

  let patch: Record<string, Patch> | undefined;
  for (const key of keys) {
    if (!Object.hasOwn(before, key)) return [after];
    const part = difference(before[key], after[key]);
    if (!part) continue;
    patch ??= {};
    patch[key] = part;
  }
  return patch;
}

/** Leaves `before` as it is, and shares with it every part that has not changed. */
export function patched<Value>(before: Value, patch: Patch): Value {
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Parts;
  for (const [key, part] of Object.entries(patch)) after[key] = patched(after[key], part as Patch);
  return after as Value;
}

/** Each is whole, so a missed one is made good by the next. One with an older `seq` is ignored. */
export interface RoomUpdate {
  readonly roomId: string;
  readonly seq: number;
  /** The server's clock at sending, on which the view's times are. */
  readonly now: number;
  readonly view: RoomView;
}

/** Changes the view numbered `since`. Someone who holds another must join again. */
export interface RoomPatch extends Omit<RoomUpdate, "view"> {
  readonly since: number;
  readonly changes: Patch;
}

export interface Joining {
  readonly roomId: string;
  /** Asks for patches after the first view, and for a command's own patch inside its answer. */
  readonly patches?: boolean | undefined;
}

export interface Joined {
  readonly outcome: Outcome;
  /** Null when the room had no place for them. */
  readonly update: RoomUpdate | null;
  /** The number of their seat. Null for a clinician who only watches. */
  readonly seat: number | null;
  /** A private room's, to pass on. */
  readonly code: string | null;
}

export interface Answer {
  readonly outcome: Outcome;
  readonly seq: number;
  readonly patch?: RoomPatch;
}

/** What players, learners and staff send. An answer comes only once the log holds the change. */
export interface RoomMessages {
  /** A socket is in one room at a time, and joins again after reconnecting. */
  "room:join": Replying<Joining, Joined>;
  "room:command": Replying<RoomCommand, Answer>;
  /** Stops following the room. To a room, it is the same as a dropped connection. */
  "room:part": Replying<null, null>;
}

export interface GroupNotices {
  /** To a learner's device: the group room that is open to them, if any. */
  invited: (roomId: string | null) => void;
}

export interface RoomNotices {
  room: (update: RoomUpdate) => void;
  patch: (patch: RoomPatch) => void;
}

export type PrivateRules = Pick<
  MatchRules,
  "boardSize" | "penalty" | "timeLimitMs" | "targetScore"
>;

export interface UnfinishedMatch {
  readonly roomId: string;
  readonly kind: RoomKind;
}

export interface LobbyStatus {
  readonly rating: number;
  readonly unfinished: UnfinishedMatch | null;
}

export interface TournamentView {
  /** It is also what names a tournament. */
  readonly startsAt: number;
  /** `too_few` had too few entrants, and `missed` fell due while the server was off. */
  readonly status: "open" | "running" | "finished" | "too_few" | "missed";
  readonly entrants: number;
  readonly entered: boolean;
  /** Best first. Empty until the draw, as is the bracket. */
  readonly seeds: readonly { readonly name: string; readonly rating: number }[];
  readonly ownSeed: number | null;
  readonly bracket: readonly (readonly Fixture[])[];
}

/** What a Club player sends in order to find a room. Each may be sent again. */
export interface LobbyMessages {
  "lobby:status": Replying<null, LobbyStatus>;
  /** Answers with the player's unfinished match, if any, instead of queueing them. */
  "queue:join": Replying<{ queue: Queue }, UnfinishedMatch | null>;
  "queue:leave": Replying<null, null>;
  "private:open": Replying<PrivateRules, { roomId: string; code: string }>;
  "private:find": Replying<{ code: string }, { roomId: string }>;
  /** Null until the match is settled, and for one that moved no rating. */
  "rating:change": Replying<{ roomId: string }, { before: number; after: number } | null>;
  "tournament:list": Replying<null, TournamentView[]>;
  "tournament:entry": Replying<{ startsAt: number; entered: boolean }, null>;
}

export interface LobbyNotices {
  /** Answer at once: the server is timing the round trip. */
  probe: (answer: () => void) => void;
  matched: (roomId: string) => void;
  /** The player has queued on another connection, which took this one's place. */
  displaced: () => void;
  /** Whether the server has no space for new matches. Until it says so, it has. */
  full: (isFull: boolean) => void;
}
