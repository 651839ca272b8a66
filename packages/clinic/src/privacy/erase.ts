import { countChangesAtOnce, type Transaction } from "@playpath/db";
import { forgetAnswers } from "../auth/receipts";
import { allowErasure } from "../base/sql";
import { columnList, foreignKeys, quoted } from "./catalogue";
import { ERASED_LEARNER } from "./inputs";
import { PRIVATE_FILES } from "./learner-tables";
import { eraseFromRooms } from "./room-traces";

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
export const holdLearner = async (tx: Transaction, learnerId: string) =>
  (await tx.$executeRaw`SELECT FROM "Learner" WHERE id = ${learnerId}::uuid FOR UPDATE`) > 0;

/** Deletes a held learner and all that is theirs, and leaves a tombstone for each of their devices. */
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
