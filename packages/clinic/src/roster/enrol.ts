import { randomUUID } from "node:crypto";
import type { Transaction } from "@playpath/db";
import { type AvatarName, rarestAvatar } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../access/actor";
import type { mintLink } from "../links/links";
import type { PlannedRow } from "./plan";

export type Newcomer = PlannedRow["learner"] & ReturnType<typeof mintLink>["stored"];

const BATCH = 2000;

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

/** What `addLearner` does for one, in a statement for each batch. */
export async function enrol(
  tx: Transaction,
  actor: StaffActor,
  newcomers: readonly Newcomer[],
  avatarsInUse: readonly AvatarName[],
): Promise<void> {
  const nextAvatar = avatarDealer(avatarsInUse);
  const now = backendOf(actor).now();
  for (let at = 0; at < newcomers.length; at += BATCH) {
    const batch = newcomers
      .slice(at, at + BATCH)
      .map((one) => ({ ...one, id: randomUUID(), avatar: nextAvatar() }));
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
}
