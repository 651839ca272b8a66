import type { Transaction } from "@playpath/db";
import { backendOf, type StaffActor } from "../auth/actor";
import { audit, auditEach } from "../auth/audit";
import { readRecord, requireClinician } from "../auth/learner-scope";
import { invalid, notFound } from "../base/refusal";
import { keepAvatarsApart } from "../learners/avatars";
import { changeSelection } from "../learners/description";
import { PRACTISING } from "../staff/credentials";
import { passOnErasureRequests } from "../staff/staff-changes";

const cliniciansOf = ({ clinicId }: StaffActor) => ({ clinicId, ...PRACTISING });

/** Those with whom this clinician may share a learner. */
export async function listColleagues(actor: StaffActor) {
  requireClinician(actor);
  return backendOf(actor).db.staff.findMany({
    where: { ...cliniciansOf(actor), id: { not: actor.id } },
    select: { id: true, name: true, email: true },
    orderBy: { name: "asc" },
  });
}

export const readCareTeam = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "care_team.read", async (tx) => {
    const members = await tx.careTeamMember.findMany({
      where: { learnerId },
      include: { staff: true },
      orderBy: { staff: { name: "asc" } },
    });
    return members.map(({ staff }) => ({
      id: staff.id,
      name: staff.name,
      email: staff.email,
      isYou: staff.id === actor.id,
      isActive: staff.isClinician && staff.deactivatedAt === null,
    }));
  });

/** Holds the colleague's row, so that they cannot be deactivated while they take learners on. */
async function requireColleague(tx: Transaction, actor: StaffActor, staffId: string) {
  await tx.$executeRaw`SELECT FROM "Staff" WHERE id = ${staffId}::uuid FOR SHARE`;
  if (staffId === actor.id) throw invalid("Choose a clinician other than yourself.");
  if ((await tx.staff.count({ where: { ...cliniciansOf(actor), id: staffId } })) === 0) {
    throw invalid("Choose an active clinician of this clinic.");
  }
}

export const shareLearners = (actor: StaffActor, learnerIds: readonly string[], staffId: string) =>
  changeSelection(actor, learnerIds, async (tx) => {
    await requireColleague(tx, actor, staffId);
    const sharedAt = backendOf(actor).now();
    const joined = await tx.careTeamMember.createManyAndReturn({
      data: learnerIds.map((learnerId) => ({ learnerId, staffId, sharedAt })),
      skipDuplicates: true,
    });
    const changed = joined.map(({ learnerId }) => learnerId);
    await auditEach(tx, actor, changed, { action: "care_team.joined", subjectId: staffId });
    await keepAvatarsApart(tx, actor, changed);
  });

/** The learners leave that clinician's groups too. */
export async function takeOffCareTeams(
  tx: Transaction,
  learnerIds: readonly string[],
  staffId: string,
) {
  const learnerId = { in: [...learnerIds] };
  await tx.learnerGroupMember.deleteMany({ where: { learnerId, group: { staffId } } });
  return tx.careTeamMember.deleteMany({ where: { learnerId, staffId } });
}

/** The colleague takes this clinician's place. The record, the link and the rest of the team stay. */
export const transferLearners = (
  actor: StaffActor,
  learnerIds: readonly string[],
  staffId: string,
) =>
  changeSelection(actor, learnerIds, async (tx) => {
    await requireColleague(tx, actor, staffId);
    await tx.careTeamMember.deleteMany({ where: { learnerId: { in: [...learnerIds] }, staffId } });
    await tx.careTeamMember.createMany({
      data: learnerIds.map((learnerId) => ({ learnerId, staffId })),
    });
    await passOnErasureRequests(tx, actor, actor.id, learnerIds);
    await takeOffCareTeams(tx, learnerIds, actor.id);
    await auditEach(tx, actor, learnerIds, { action: "learner.transferred", subjectId: staffId });
    await keepAvatarsApart(tx, actor, learnerIds);
  });

export const removeFromCareTeam = (actor: StaffActor, learnerId: string, staffId: string) =>
  changeSelection(actor, [learnerId], async (tx) => {
    await passOnErasureRequests(tx, actor, staffId, [learnerId]);
    const { count } = await takeOffCareTeams(tx, [learnerId], staffId);
    if (count === 0) throw notFound("Member of the care team");
    const remaining = { learnerId, staff: cliniciansOf(actor) };
    if ((await tx.careTeamMember.count({ where: remaining })) === 0) {
      throw invalid("A learner needs a clinician. Transfer them instead.");
    }
    await audit(tx, actor, { action: "care_team.left", learnerId, subjectId: staffId });
  });
