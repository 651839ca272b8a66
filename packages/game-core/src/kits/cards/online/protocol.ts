import type { Replying } from "../../../engine/play/realtime";
import type { MatchRules } from "../match/rules";
import type { Fixture } from "./bracket";
import type { Queue } from "./pairing";
import type { Patch } from "./patch";
import type { Outcome, RoomAction, RoomKind } from "./room";
import type { RoomView } from "./view";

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

export interface RoomCommand {
  readonly roomId: string;
  /** A UUID. Send a command again with the same one until it is answered. */
  readonly id: string;
  readonly action: RoomAction;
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
