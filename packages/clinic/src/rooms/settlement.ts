import type { RoomLog } from "@playpath/game-core/cards/online";
import { backendOf, type Operator } from "../auth/actor";
import { recordOnlineResults, settleRatings } from "../club/results";
import { recordGroupPlay } from "./group-play";

/**
 * Writes all that follows from a room's log so far. It is called again after every failure and
 * restart, so each part must do nothing the second time. `since` of the events have been settled.
 */
export async function settleRoom(
  operator: Operator,
  roomId: string,
  log: RoomLog,
  since = 0,
): Promise<void> {
  const { db, now } = backendOf(operator);
  const { setup, result, closed } = log.state;
  if (setup.kind === "ranked" && result) await settleRatings(operator, roomId, result);
  if (setup.kind === "group") await recordGroupPlay(operator, roomId, log, since);
  else await recordOnlineResults(operator, roomId, setup.kind, log.events.slice(since));
  if (closed) {
    await db.room.updateMany({
      where: { id: roomId, closedAt: null },
      data: { closedAt: now(), code: null },
    });
  }
}
