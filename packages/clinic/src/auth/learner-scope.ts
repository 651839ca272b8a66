import { type Learner, Prisma, type Transaction } from "@playpath/db";
import { forbidden, notFound } from "../base/refusal";
import { lockRows } from "../base/rows";
import { backendOf, type DeviceActor, type RevokedDevice, type StaffActor } from "./actor";
import { type AuditRecord, audit, auditSql } from "./audit";

type CareActor = StaffActor | DeviceActor | RevokedDevice;

export function requireClinician(actor: StaffActor): void {
  if (!actor.isClinician) throw forbidden("Only a clinician can do this.");
}

/** The learners that an actor may reach. Every query of a clinical record goes through it. */
export function learnersOf(actor: CareActor): Prisma.LearnerWhereInput {
  if (actor.kind !== "staff") return { id: actor.learnerId };
  requireClinician(actor);
  return { clinicId: actor.clinicId, careTeam: { some: { staffId: actor.id } } };
}

/** The learners in a clinician's day-to-day lists, which leave out the archived. */
export const activeLearnersOf = (actor: StaffActor): Prisma.LearnerWhereInput => ({
  ...learnersOf(actor),
  archivedAt: null,
});

/** `learnersOf` as a subquery, with when each was shared with this clinician. */
export function caseloadSql(actor: StaffActor): Prisma.Sql {
  requireClinician(actor);
  return Prisma.sql`
    SELECT "Learner".*, "sharedAt" FROM "Learner" JOIN "CareTeamMember" ON "learnerId" = id
    WHERE "clinicId" = ${actor.clinicId}::uuid AND "staffId" = ${actor.id}::uuid`;
}

/** A learner, named directly or by something of theirs. */
type Subject = { learnerId: string } | { assignmentId: string } | { playSessionId: string };

function locate(subject: Subject): { what: string; id: string; where: Prisma.LearnerWhereInput } {
  if ("assignmentId" in subject) {
    const id = subject.assignmentId;
    return { what: "Assignment", id, where: { assignments: { some: { id } } } };
  }
  if ("playSessionId" in subject) {
    const id = subject.playSessionId;
    return { what: "Play session", id, where: { playSessions: { some: { id } } } };
  }
  return { what: "Learner", id: subject.learnerId, where: { id: subject.learnerId } };
}

type Action = AuditRecord["action"];
type Work<T> = (tx: Transaction, learner: Learner) => Promise<T>;

/** Checks access and audits nothing, so it is for a caller that shows nothing or audits for itself. */
export async function requireLearner(tx: Transaction, actor: CareActor, subject: Subject) {
  const { what, where } = locate(subject);
  const learner = await tx.learner.findFirst({ where: { AND: [learnersOf(actor), where] } });
  if (!learner) throw notFound(what);
  return learner;
}

const recordOf = (learner: Learner, subject: Subject, action: Action): AuditRecord => ({
  action,
  learnerId: learner.id,
  subjectId: locate(subject).id,
});

/** For each actor and subject, the check of access that is under way, and the reads that await it. */
const openings = new WeakMap<CareActor, Map<string, Opening>>();

interface Opening {
  readonly actions: Action[];
  readonly learner: Promise<Learner>;
}

/** A page reads a record in many parts at once. They share one check, and one write to the log. */
function open(actor: CareActor, subject: Subject, action: Action): Promise<Learner> {
  const { db } = backendOf(actor);
  const underWay = openings.get(actor) ?? new Map<string, Opening>();
  openings.set(actor, underWay);
  const key = JSON.stringify(subject);

  async function checkAndAudit(actions: readonly Action[]): Promise<Learner> {
    const learner = await requireLearner(db, actor, subject).finally(() => underWay.delete(key));
    await audit(db, actor, ...actions.map((each) => recordOf(learner, subject, each)));
    return learner;
  }
  const actions = underWay.get(key)?.actions ?? [];
  actions.push(action);
  const opening = underWay.get(key) ?? { actions, learner: checkAndAudit(actions) };
  underWay.set(key, opening);
  return opening.learner;
}

/** Runs `work` on one learner's record, once access is checked and audited. It must change nothing. */
export async function readRecord<T>(
  actor: CareActor,
  subject: Subject,
  action: Action,
  work: Work<T>,
): Promise<T> {
  return work(backendOf(actor).db, await open(actor, subject, action));
}

export const lockLearner = (tx: Transaction, id: string) => lockRows(tx, "Learner", [id]);

/**
 * Checks, audits and changes in one transaction. Changes to one learner take turns, so that each
 * derives its figures from all before it.
 */
export function changeRecord<T>(
  actor: CareActor,
  subject: Subject,
  action: Action,
  work: Work<T>,
): Promise<T> {
  return backendOf(actor).db.$transaction(async (tx) => {
    const learner = await requireLearner(tx, actor, subject);
    await audit(tx, actor, recordOf(learner, subject, action));
    await lockLearner(tx, learner.id);
    return work(tx, learner);
  });
}

/** As `changeRecord`, in a third of the statements: a device can reach only its own learner. */
export function changeOwnRecord<T>(
  device: DeviceActor | RevokedDevice,
  action: Action,
  work: (tx: Transaction, learner: Pick<Learner, "timeZone">) => Promise<T>,
): Promise<T> {
  const { learnerId } = device;
  return backendOf(device).db.$transaction(async (tx) => {
    const [learner] = await tx.$queryRaw<Pick<Learner, "timeZone">[]>`
      WITH audited AS (${auditSql(device, [learnerId], { action, subjectId: learnerId })})
      SELECT "timeZone" FROM "Learner" WHERE id = ${learnerId}::uuid FOR NO KEY UPDATE`;
    if (!learner) throw notFound("Learner");
    return work(tx, learner);
  });
}
