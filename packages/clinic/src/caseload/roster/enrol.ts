import { randomUUID } from "node:crypto";
import { countChangesAtOnce, type Transaction } from "@playpath/db";
import { type AvatarName, rarestAvatar } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import { audit } from "../../auth/audit";
import { withFreshStatistics } from "../../base/bulk-change";
import { Refusal } from "../../base/refusal";
import { allowErasure } from "../../base/sql";
import { mintLink } from "../../learners/links/links";
import { log } from "../../telemetry/log";
import type { PlannedRow } from "./plan";

interface Plan {
  readonly newcomers: readonly PlannedRow["learner"][];
  /** The clinic's learners when the plan was made. */
  readonly enrolled: readonly { readonly standing: string; readonly avatar: AvatarName }[];
}

/** Each is a transaction, and the embedded database serves nobody else while one lasts. */
const BATCH = 400;

const batchesOf = <T>(all: readonly T[]) =>
  Array.from({ length: Math.ceil(all.length / BATCH) }, (_, at) =>
    all.slice(at * BATCH, (at + 1) * BATCH),
  );

/** Each time the one that the caseload uses least: learners who share a tablet choose by it. */
function avatarDealer(inUse: readonly AvatarName[]): () => AvatarName {
  const uses = new Map<AvatarName, number>();
  const use = (name: AvatarName) => uses.set(name, (uses.get(name) ?? 0) + 1);
  inUse.forEach(use);
  return () => {
    const rarest = rarestAvatar((name) => uses.get(name) ?? 0);
    use(rarest);
    return rarest;
  };
}

/** What `addLearner` does for one, in one statement. */
async function insert(tx: Transaction, actor: StaffActor, batch: readonly object[]) {
  const now = backendOf(actor).now();
  await tx.$executeRaw`
    WITH batch AS (
      SELECT *, ${actor.clinicId}::uuid AS clinic, ${actor.id}::uuid AS staff, ${now}::timestamptz AS at
      FROM json_to_recordset(${JSON.stringify(batch)}::json) AS given (
        id uuid, "firstName" text, "lastName" text, "birthDate" date, reference text,
        language text, avatar text, "tokenHash" text, "codeHash" text, sealed text)
    ), learners AS (
      INSERT INTO "Learner" (id, "clinicId", "firstName", "lastName", "birthDate", reference, language, "timeZone", avatar, "createdAt")
      SELECT id, clinic, "firstName", "lastName", "birthDate", reference, language,
        (SELECT "timeZone" FROM "Clinic" WHERE id = ${actor.clinicId}::uuid), avatar, at
      FROM batch
    ), teams AS (
      INSERT INTO "CareTeamMember" ("learnerId", "staffId") SELECT id, staff FROM batch
    ), links AS (
      INSERT INTO "Link" (id, "learnerId", "tokenHash", "codeHash", sealed, "createdAt")
      SELECT gen_random_uuid(), id, "tokenHash", "codeHash", sealed, at FROM batch
    )
    INSERT INTO "AuditEntry" ("clinicId", "actorKind", "actorId", action, "learnerId", at)
    SELECT clinic, 'staff', staff, 'learner.added', id, at FROM batch`;
}

/** Notes each learner in `added`. False if the clinic has changed meanwhile, and the plan with it. */
async function carryOut(actor: StaffActor, { newcomers, enrolled }: Plan, added: string[]) {
  const { clinicId } = actor;
  const nextAvatar = avatarDealer(
    enrolled.flatMap(({ standing, avatar }) => (standing === "yours" ? avatar : [])),
  );
  let expected = enrolled.length;
  for (const learners of batchesOf(newcomers)) {
    const batch = learners.map((learner) => ({
      id: randomUUID(),
      avatar: nextAvatar(),
      ...learner,
      ...mintLink(actor).stored,
    }));
    const holds = await backendOf(actor).db.$transaction(async (tx) => {
      // Batches take turns, so that each notices the learners of another import.
      await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtextextended(${`roster ${clinicId}`}, 0))`;
      if ((await tx.learner.count({ where: { clinicId } })) !== expected) return false;
      await insert(tx, actor, batch);
      await countChangesAtOnce(tx);
      return true;
    });
    if (!holds) return false;
    expected += batch.length;
    added.push(...batch.map(({ id }) => id));
  }
  return true;
}

/** Gives how many stay: any use of a record is audited, and one that has been used is kept. */
async function takeBack(actor: StaffActor, added: readonly string[]): Promise<number> {
  let staying = added.length;
  try {
    for (const ids of batchesOf(added)) {
      staying -= await backendOf(actor).db.$transaction(async (tx) => {
        await allowErasure(tx);
        await tx.$executeRaw`SELECT FROM "Learner" WHERE id = ANY(${ids}::uuid[]) FOR UPDATE`;
        return tx.$executeRaw`
          WITH gone AS (
            DELETE FROM "Learner" WHERE id = ANY(${ids}::uuid[]) AND NOT EXISTS (
              SELECT FROM "AuditEntry" WHERE "learnerId" = "Learner".id AND action <> 'learner.added')
            RETURNING id)
          DELETE FROM "AuditEntry" WHERE "learnerId" = ANY(ARRAY(TABLE gone))`;
      });
    }
  } catch (err) {
    log.warn({ err }, "A failed import could not be taken back");
  }
  return staying;
}

/**
 * Adds the newcomers that `plan` finds, and gives how many. It plans again whenever someone else
 * adds a learner, and takes back what it has added if it fails.
 */
export async function enrol(actor: StaffActor, plan: () => Promise<Plan>): Promise<number> {
  const { db } = backendOf(actor);
  const added: string[] = [];
  async function addAll(): Promise<number> {
    for (let done = false; !done; ) done = await carryOut(actor, await plan(), added);
    await audit(db, actor, { action: "roster.imported" });
    return added.length;
  }

  return withFreshStatistics(db, addAll()).catch(async (err) => {
    const staying = await takeBack(actor, added);
    if (staying === 0) throw err;
    log.error({ err }, "An import stopped part way");
    throw new Refusal(
      "conflict",
      `The import stopped with ${staying.toLocaleString("en")} of its learners added. Import the file again to add the rest.`,
    );
  });
}
