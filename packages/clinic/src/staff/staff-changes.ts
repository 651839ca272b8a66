import { countChangesAtOnce, type Prisma, type Staff, type Transaction } from "@playpath/db";
import {
  backendOf,
  type LockedStaff,
  type Operator,
  requireAdmin,
  type StaffActor,
  type Visitor,
} from "../auth/actor";
import { audit, auditAs, auditEach } from "../auth/audit";
import { conflict, invalid, notFound } from "../base/refusal";
import { lockName, lockRows, withFreshStatistics } from "../base/rows";
import { keepAvatarsApart } from "../learners/avatars";
import { JOINED, PRACTISING } from "./credentials";
import { endSignIns } from "./sign-ins";

/** Changes to one clinic's staff take turns, and none may leave it without an admin. */
export function changeStaff<T>(admin: StaffActor, work: (tx: Transaction) => Promise<T>) {
  requireAdmin(admin);
  const { clinicId } = admin;
  const admins = { clinicId, isAdmin: true, deactivatedAt: null, ...JOINED };
  return backendOf(admin).db.$transaction(async (tx) => {
    await lockRows(tx, "Clinic", [clinicId]);
    // Whoever had the turn before may have taken this admin's role away.
    const isAdmin = (await tx.staff.count({ where: { ...admins, id: admin.id } })) > 0;
    requireAdmin({ ...admin, isAdmin });
    const result = await work(tx);
    if ((await tx.staff.count({ where: admins })) === 0) {
      throw conflict(
        "This is the clinic's last admin. Make someone who has joined an admin first.",
      );
    }
    return result;
  });
}

export function changeColleague<T>(
  admin: StaffActor,
  staffId: string,
  work: (tx: Transaction, colleague: Staff) => Promise<T>,
): Promise<T> {
  const changing = changeStaff(admin, async (tx) => {
    const colleague = await tx.staff.findFirst({
      where: { id: staffId, clinicId: admin.clinicId },
    });
    if (!colleague) throw notFound("Staff member");
    return work(tx, colleague);
  });
  // A leaver's whole caseload may have changed hands.
  return withFreshStatistics(backendOf(admin).db, changing);
}

/** An address names one account in the whole installation, since signing in names no clinic. */
export async function claimEmail(tx: Transaction, email: string): Promise<void> {
  await lockName(tx, `staff ${email}`);
  if (await tx.staff.count({ where: { email } })) {
    throw conflict(`${email} already has an account on this Playpath.`);
  }
}

export type AccountActor = StaffActor | LockedStaff | Operator | Visitor;

/** Records changes to an account, which the command line or a link may also make. False is none. */
export function auditAccount(
  tx: Transaction,
  actor: AccountActor,
  { id: subjectId, clinicId }: { id: string; clinicId: string },
  ...changes: (string | false | undefined)[]
): Promise<void> {
  const records = changes.flatMap((change) =>
    change ? ({ action: `staff.${change}`, subjectId } as const) : [],
  );
  return "signInId" in actor
    ? audit(tx, actor, ...records)
    : auditAs(tx, { clinicId, actorKind: actor.kind, at: backendOf(actor).now() }, ...records);
}

/** Their name stays on what they wrote and signed. Reviews that they owned go back to the queue. */
export async function deactivate(tx: Transaction, staffId: string, deactivatedAt: Date) {
  await tx.staff.update({ where: { id: staffId }, data: { deactivatedAt } });
  await endSignIns(tx, staffId, deactivatedAt);
  await tx.accountLink.deleteMany({ where: { staffId } });
  await tx.reviewOwner.deleteMany({ where: { staffId } });
}

type Places = Prisma.CareTeamMemberWhereInput & { staffId: string };

/** The places on a care team that this staff member shares with a practising clinician. */
const shared = (staffId: string): Places => ({
  staffId,
  learner: { careTeam: { some: { staffId: { not: staffId }, staff: PRACTISING } } },
});

async function vacate(tx: Transaction, admin: StaffActor, subjectId: string, where: Places) {
  const places = await tx.careTeamMember.findMany({ where, select: { learnerId: true } });
  await tx.careTeamMember.deleteMany({ where });
  await countChangesAtOnce(tx);
  const learnerIds = places.map(({ learnerId }) => learnerId);
  await auditEach(tx, admin, learnerIds, { action: "care_team.reassigned", subjectId });
  await passOnErasureRequests(tx, admin, where.staffId, learnerIds);
  return learnerIds;
}

/**
 * Takes a leaver off every care team, and puts the successor on them. With nobody to succeed, the
 * learners who have no other clinician stay with the leaver's name, to be handed over later: ending
 * someone's access must never wait for a new colleague.
 */
export async function handOver(
  tx: Transaction,
  admin: StaffActor,
  leaver: Staff,
  successorId: string | null | undefined,
): Promise<void> {
  const others = { ...PRACTISING, clinicId: leaver.clinicId, NOT: { id: leaver.id } };
  if (successorId) {
    if (!(await tx.staff.count({ where: { ...others, id: successorId } }))) {
      throw invalid("Choose an active clinician to take over the caseload.");
    }
    const learnerIds = await vacate(tx, admin, successorId, { staffId: leaver.id });
    await tx.$executeRaw`
      INSERT INTO "CareTeamMember" ("learnerId", "staffId")
      SELECT unnest(${learnerIds}::uuid[]), ${successorId}::uuid ON CONFLICT DO NOTHING`;
    await keepAvatarsApart(tx, admin, learnerIds);
    return;
  }

  await vacate(tx, admin, leaver.id, shared(leaver.id));
  const alone = await tx.careTeamMember.count({ where: { staffId: leaver.id } });
  if (alone > 0 && (await tx.staff.count({ where: others })) > 0) {
    const learners = alone === 1 ? "1 learner has" : `${alone} learners have`;
    throw invalid(`${learners} no other clinician. Choose who takes over.`);
  }
}

/** For each staff member, how many of their learners have no other practising clinician. */
export async function countSoleCare(tx: Transaction, clinicId: string) {
  const rows = await tx.$queryRaw<{ staffId: string; learners: number }[]>`
    SELECT own."staffId", count(*)::int AS learners
    FROM "CareTeamMember" own JOIN "Staff" s ON s.id = own."staffId"
    WHERE s."clinicId" = ${clinicId}::uuid AND NOT EXISTS (
      SELECT FROM "CareTeamMember" other JOIN "Staff" o ON o.id = other."staffId"
      WHERE other."learnerId" = own."learnerId" AND o.id <> s.id
        AND o."isClinician" AND o."deactivatedAt" IS NULL
        AND (o."passwordHash" IS NOT NULL OR o."oidcSubject" IS NOT NULL))
    GROUP BY own."staffId"`;
  return new Map(rows.map(({ staffId, learners }) => [staffId, learners]));
}

/** A request to erase stays with the learner when its author leaves them, and the log says so. */
export async function passOnErasureRequests(
  tx: Transaction,
  actor: StaffActor,
  staffId: string,
  learnerIds: readonly string[],
) {
  const requests = await tx.erasureRequest.findMany({ where: { staffId } });
  const passed = requests.map(({ learnerId }) => learnerId).filter((id) => learnerIds.includes(id));
  await auditEach(tx, actor, passed, { action: "erasure.passed_on", subjectId: staffId });
}
