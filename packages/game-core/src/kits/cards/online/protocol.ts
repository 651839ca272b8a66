import type { Replying } from "../../../engine/play/realtime";
import type { Patch } from "./patch";
import type { Outcome, RoomAction } from "./room";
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
