import type { RoomLog } from "@playpath/game-core/set/online";
import { backendOf, type Operator } from "../access/actor";
import { settleRatings } from "../club/ratings";

/**
 * Writes all that follows from a room's log so far. It is called again after every failure and
 * restart, so each part must do nothing the second time.
 */
export async function settleRoom(operator: Operator, roomId: string, log: RoomLog): Promise<void> {
  const { db, now } = backendOf(operator);
  const { setup, result, closed } = log.state;
  if (setup.kind === "ranked" && result) await settleRatings(operator, roomId, result);
  if (closed) {
    await db.room.updateMany({
      where: { id: roomId, closedAt: null },
      data: { closedAt: now(), code: null },
    });
  }
}
