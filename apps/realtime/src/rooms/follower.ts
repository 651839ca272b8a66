import {
  patchBetween,
  type RoomNotices,
  type RoomPatch,
  type RoomUpdate,
  type Who,
} from "@playpath/game-core/set/online";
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
