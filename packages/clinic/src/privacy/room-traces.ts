import { randomUUID } from "node:crypto";
import type { Transaction } from "@playpath/db";
import type { RoomEntry, Who } from "@playpath/game-core/cards/online";
import { vacantSeat } from "../rooms/seats";

/** Takes the next place in the log, so that a node which has not heard must catch up to write. */
async function appendLeaving(tx: Transaction, roomId: string, who: Who, now: Date): Promise<void> {
  const at = now.getTime();
  const entry: RoomEntry = { type: "leave", reason: "interrupted", who, id: randomUUID(), at };
  let saved = 0;
  while (saved === 0) {
    saved = await tx.$executeRaw`
      INSERT INTO "RoomTick" ("roomId", seq, entries)
      SELECT ${roomId}::uuid, coalesce(max(seq), 0) + 1, ${JSON.stringify([entry])}::jsonb
      FROM "RoomTick" WHERE "roomId" = ${roomId}::uuid
      ON CONFLICT DO NOTHING`;
  }
}

/** Gives the seat to nobody. The log still folds to the same match, so the others play on. */
async function vacateSeat(tx: Transaction, roomId: string, who: Who): Promise<void> {
  const nobody = vacantSeat();
  await tx.$executeRaw`
    UPDATE "Room" SET setup = replace(setup::text, ${who}, ${nobody})::jsonb,
                      guests = array_remove(guests, ${who})
    WHERE id = ${roomId}::uuid`;
  await tx.$executeRaw`
    UPDATE "RoomTick" SET entries = replace(entries::text, ${who}, ${nobody})::jsonb
    WHERE "roomId" = ${roomId}::uuid AND strpos(entries::text, ${who}) > 0`;
}

/**
 * Takes a learner out of every group room. A closed room has already been copied into each
 * learner's own record, so it goes whole.
 */
export async function eraseFromRooms(tx: Transaction, learnerId: string, now: Date) {
  const who: Who = `learner:${learnerId}`;
  const theirs = { kind: "group", guests: { has: who } };
  await tx.room.deleteMany({ where: { ...theirs, closedAt: { not: null } } });
  for (const { id } of await tx.room.findMany({ where: theirs, select: { id: true } })) {
    await appendLeaving(tx, id, who, now);
    await vacateSeat(tx, id, who);
  }
}
