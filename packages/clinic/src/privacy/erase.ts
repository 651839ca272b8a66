import { randomUUID } from "node:crypto";
import { countChangesAtOnce, type Transaction } from "@playpath/db";
import type { RoomEntry, Who } from "@playpath/game-core/cards/online";
import { forgetAnswers } from "../auth/receipts";
import { allowErasure } from "../base/sql";
import { vacantSeat } from "../rooms/rooms";
import { ERASED_LEARNER } from "./inputs";
import { columnList, foreignKeys, PRIVATE_FILES, quoted } from "./learner-tables";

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
async function eraseFromRooms(tx: Transaction, learnerId: string, now: Date) {
  const who: Who = `learner:${learnerId}`;
  const theirs = { kind: "group", guests: { has: who } };
  await tx.room.deleteMany({ where: { ...theirs, closedAt: { not: null } } });
  for (const { id } of await tx.room.findMany({ where: theirs, select: { id: true } })) {
    await appendLeaving(tx, id, who, now);
    await vacateSeat(tx, id, who);
  }
}

/** What staff did stays in the log, but not to whom. What the learner's devices did goes. */
export const unlinkAudit = (tx: Transaction, learnerId: string) => tx.$executeRaw`
  WITH gone AS (DELETE FROM "AuditEntry" WHERE "learnerId" = ${learnerId}::uuid RETURNING *)
  INSERT INTO "AuditEntry" (id, "clinicId", "actorKind", "actorId", action, "learnerId", at)
  SELECT id, "clinicId", "actorKind", "actorId", action, ${ERASED_LEARNER}::uuid, at
  FROM gone WHERE "actorKind" <> 'device'`;

/** Bytes are stored once, so a twin's copy of the same photograph must stay. */
async function deleteUnusedBlobs(tx: Transaction, sha256s: readonly string[]): Promise<void> {
  const unused = (await foreignKeys(tx))
    .filter(({ parent }) => parent === "Blob")
    .map(
      ({ table, columns }) =>
        `AND NOT EXISTS (SELECT FROM ${quoted(table)} WHERE ${columnList(columns)} = "Blob".sha256)`,
    );
  await tx.$executeRawUnsafe(
    `DELETE FROM "Blob" WHERE sha256 = ANY ($1::text[]) ${unused.join(" ")}`,
    sha256s,
  );
}

/** Waits for changes that are under way, and holds off any more. False if they are gone already. */
export const lockForErasure = async (tx: Transaction, learnerId: string) =>
  (await tx.$executeRaw`SELECT FROM "Learner" WHERE id = ${learnerId}::uuid FOR UPDATE`) > 0;

/** Deletes a locked learner and all that is theirs, and leaves a tombstone for each of their devices. */
export async function erase(tx: Transaction, learnerId: string, now: Date): Promise<void> {
  await allowErasure(tx);
  await countChangesAtOnce(tx);
  const devices = await tx.device.findMany({
    where: { learnerId },
    select: { credentialHash: true },
  });
  await tx.tombstone.createMany({ data: devices, skipDuplicates: true });
  const files = await tx.$queryRawUnsafe<{ sha256: string }[]>(PRIVATE_FILES, learnerId);

  await forgetAnswers(tx, learnerId);
  await eraseFromRooms(tx, learnerId, now);
  await tx.$executeRaw`DELETE FROM "Learner" WHERE id = ${learnerId}::uuid`;
  await deleteUnusedBlobs(
    tx,
    files.map(({ sha256 }) => sha256),
  );
  await unlinkAudit(tx, learnerId);
}
