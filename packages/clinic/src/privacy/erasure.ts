import { randomUUID } from "node:crypto";
import { countChangesAtOnce, type Learner, type Transaction } from "@playpath/db";
import type { RoomEntry, Who } from "@playpath/game-core/cards/online";
import { backendOf, requireAdmin, type StaffActor, type Visitor } from "../auth/actor";
import { audit } from "../auth/audit";
import { changeRecord, readRecord } from "../auth/learner-scope";
import { forgetAnswers } from "../auth/receipts";
import { invalid, notFound } from "../base/refusal";
import { allowErasure, withFreshStatistics } from "../base/rows";
import { describeLearner } from "../learners/description";
import { vacantSeat } from "../rooms/rooms";
import { namesKnownTo } from "./audit-log";
import { confirms, ERASED_LEARNER, ERASURE_WORD, type ErasureInput } from "./inputs";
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
async function deleteUnusedBlobs(tx: Transaction, files: readonly { sha256: string }[]) {
  const unused = (await foreignKeys(tx))
    .filter(({ parent }) => parent === "Blob")
    .map(
      ({ table, columns }) =>
        `AND NOT EXISTS (SELECT FROM ${quoted(table)} WHERE ${columnList(columns)} = "Blob".sha256)`,
    );
  await tx.$executeRawUnsafe(
    `DELETE FROM "Blob" WHERE sha256 = ANY ($1::text[]) ${unused.join(" ")}`,
    files.map(({ sha256 }) => sha256),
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
  await deleteUnusedBlobs(tx, files);
  await unlinkAudit(tx, learnerId);
}

// Erasure cannot be undone, so it takes both roles: a clinician on the care team, who knows whose
// record it is, and an admin, who answers for the clinic. One person may hold both.

function requireName(learner: Learner, confirmation: string): void {
  if (!confirms(confirmation, describeLearner(learner).name)) {
    throw invalid("That is not this learner's name. Nothing was erased.");
  }
}

export const eraseLearner = (actor: StaffActor, { learnerId, confirmation }: ErasureInput) =>
  withFreshStatistics(
    backendOf(actor).db,
    changeRecord(actor, { learnerId }, "learner.erased", async (tx, learner) => {
      requireAdmin(actor);
      requireName(learner, confirmation);
      if (!(await lockForErasure(tx, learnerId))) throw notFound("Learner");
      await erase(tx, learnerId, backendOf(actor).now());
    }),
  );

export const requestErasure = (actor: StaffActor, { learnerId, confirmation }: ErasureInput) =>
  changeRecord(actor, { learnerId }, "erasure.requested", async (tx, learner) => {
    requireName(learner, confirmation);
    const data = { learnerId, staffId: actor.id, requestedAt: backendOf(actor).now() };
    await tx.erasureRequest.createMany({ data, skipDuplicates: true });
  });

export const cancelErasure = (actor: StaffActor, learnerId: string) =>
  changeRecord(actor, { learnerId }, "erasure.cancelled", async (tx) => {
    await tx.erasureRequest.deleteMany({ where: { learnerId } });
  });

export const readErasureRequest = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "erasure.read", async (tx) => {
    const request = await tx.erasureRequest.findUnique({
      where: { learnerId },
      include: { staff: { select: { name: true } } },
    });
    return request && { by: request.staff.name, at: request.requestedAt.toISOString() };
  });

/** Oldest first. A learner has a name only for an admin who is on their care team. */
export async function listErasureRequests(actor: StaffActor) {
  requireAdmin(actor);
  const { db } = backendOf(actor);
  const requests = await db.erasureRequest.findMany({
    where: { learner: { clinicId: actor.clinicId } },
    include: { staff: { select: { name: true } }, learner: { select: { careTeam: true } } },
    orderBy: { requestedAt: "asc" },
  });
  const ids = requests.map(({ learnerId }) => learnerId);
  const names = await namesKnownTo(actor, ids);
  return requests.map(({ learnerId, learner, staffId, staff, requestedAt }) => ({
    learnerId,
    name: names.get(learnerId) ?? null,
    by: staff.name,
    passedOn: !learner.careTeam.some((member) => member.staffId === staffId),
    at: requestedAt.toISOString(),
  }));
}

async function takeRequest(tx: Transaction, { clinicId }: StaffActor, learnerId: string) {
  await lockForErasure(tx, learnerId);
  const taken = await tx.erasureRequest.deleteMany({ where: { learnerId, learner: { clinicId } } });
  if (taken.count === 0) throw notFound("Request");
}

export async function approveErasure(actor: StaffActor, { learnerId, confirmation }: ErasureInput) {
  requireAdmin(actor);
  if (!confirms(confirmation, ERASURE_WORD)) {
    throw invalid(`Type "${ERASURE_WORD}" to confirm. Nothing was erased.`);
  }
  const { db, now } = backendOf(actor);
  const erasing = db.$transaction(async (tx) => {
    await takeRequest(tx, actor, learnerId);
    await audit(tx, actor, { action: "learner.erased", learnerId });
    await erase(tx, learnerId, now());
  });
  await withFreshStatistics(db, erasing);
}

export async function declineErasure(actor: StaffActor, learnerId: string) {
  requireAdmin(actor);
  await backendOf(actor).db.$transaction(async (tx) => {
    await takeRequest(tx, actor, learnerId);
    await audit(tx, actor, { action: "erasure.declined", learnerId });
  });
}

/** For each device credential, whether its learner has been erased. */
export async function findErased(visitor: Visitor, credentials: readonly string[]) {
  const { db, keys } = backendOf(visitor);
  const hashes = credentials.map(keys.fingerprint);
  const found = await db.tombstone.findMany({ where: { credentialHash: { in: hashes } } });
  return hashes.map((hash) => found.some(({ credentialHash }) => credentialHash === hash));
}
