import {
  nextRoomDeadline,
  type Outcome,
  patchBetween,
  type RoomEntry,
  type RoomLog,
  type RoomNotices,
  type RoomPatch,
  type RoomState,
  type RoomUpdate,
  type RoomView,
  viewRoom,
  type Who,
} from "@playpath/game-core/cards/online";
import type { Socket } from "socket.io";

/** One socket that follows a room. */
export class Follower {
  /** What the next patch starts from. Null for a follower who takes whole views. */
  base: RoomUpdate | null = null;

  constructor(
    readonly who: Who,
    private readonly socket: Pick<Socket<object, RoomNotices>, "emit">,
  ) {}

  /** The caller must send it, since the next patch starts where this one ends. */
  patchTo(update: RoomUpdate): RoomPatch | undefined {
    const { base } = this;
    if (!base || base.seq >= update.seq) return undefined;
    this.base = update;
    const { roomId, seq, now, view } = update;
    return { roomId, since: base.seq, seq, now, changes: patchBetween(base.view, view) };
  }

  tell(update: RoomUpdate): void {
    const patch = this.patchTo(update);
    if (patch) this.socket.emit("patch", patch);
    else if (!this.base) this.socket.emit("room", update);
  }
}

export interface Waiting {
  readonly entry: RoomEntry;
  /** Called once the log is known to hold the entry, or to make nothing of it. */
  answer?(outcome: Outcome): void;
  /** Someone whose answer will carry the room's patch. */
  readonly informs?: Follower | undefined;
}

/** What this node knows of a room. The log in the database may be ahead of it. */
export interface HostedRoom {
  readonly id: string;
  log: RoomLog;
  view: RoomView;
  deadline: number;
  /** In order of arrival. */
  readonly waiting: Waiting[];
  readonly followers: Set<Follower>;
  /** How far the log had come when `settleRoom` last saw it. Null before its first call. */
  settled: ({ readonly events: number } & Pick<RoomState, "closed" | "result">) | null;
}

export const hostRoom = (id: string, log: RoomLog): HostedRoom => ({
  id,
  log,
  view: viewRoom(log.state),
  deadline: nextRoomDeadline(log.state),
  waiting: [],
  followers: new Set(),
  settled: null,
});

/** A group is therapy, and goes ahead of the Club's rooms. */
export const isGroup = ({ log }: HostedRoom) => log.state.setup.kind === "group";

export const updateOf = ({ id, log, view }: HostedRoom, now: number): RoomUpdate => ({
  roomId: id,
  seq: log.seq,
  now,
  view,
});

/** Takes up a log that the database holds, and only then tells anyone. */
export function adopt(
  room: HostedRoom,
  log: RoomLog,
  now: number,
  answering: readonly Waiting[] = [],
): void {
  room.log = log;
  room.view = viewRoom(log.state);
  room.deadline = nextRoomDeadline(log.state);
  const update = updateOf(room, now);
  for (const follower of room.followers) {
    if (!answering.some(({ informs }) => informs === follower)) follower.tell(update);
  }
}
