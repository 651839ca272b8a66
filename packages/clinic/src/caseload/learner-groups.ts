import type { Transaction } from "@playpath/db";
import { isolate } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { type AuditRecord, audit, auditEach } from "../auth/audit";
import { requireClinician } from "../auth/learner-scope";
import { invalid, notFound } from "../base/refusal";
import { lockRows } from "../base/rows";
import { changeSelection } from "../learners/description";

/** Case is ignored. Holding the clinician's row makes their claims to a name take turns. */
async function claimName(tx: Transaction, actor: StaffActor, name: string, groupId?: string) {
  await lockRows(tx, "Staff", [actor.id]);
  const groups = await tx.learnerGroup.findMany({ where: { staffId: actor.id, deletedAt: null } });
  const same = groups.find(
    (group) => group.id !== groupId && group.name.toLowerCase() === name.toLowerCase(),
  );
  if (same) throw invalid(`You already have a group called ${isolate(same.name)}.`);
}

async function join(tx: Transaction, actor: StaffActor, groupId: string, ids: readonly string[]) {
  const rows = await tx.learnerGroupMember.createManyAndReturn({
    data: ids.map((learnerId) => ({ groupId, learnerId })),
    skipDuplicates: true,
  });
  const joined = rows.map(({ learnerId }) => learnerId);
  await auditEach(tx, actor, joined, { action: "learner_group.joined", subjectId: groupId });
  return joined;
}

async function leave(tx: Transaction, actor: StaffActor, groupId: string, ids: readonly string[]) {
  const where = { groupId, learnerId: { in: [...ids] } };
  const left = (await tx.learnerGroupMember.findMany({ where })).map(({ learnerId }) => learnerId);
  await tx.learnerGroupMember.deleteMany({ where });
  await auditEach(tx, actor, left, { action: "learner_group.left", subjectId: groupId });
  return left;
}

export const createLearnerGroup = (
  actor: StaffActor,
  name: string,
  learnerIds: readonly string[],
) =>
  changeSelection(actor, learnerIds, async (tx) => {
    await claimName(tx, actor, name);
    const { id } = await tx.learnerGroup.create({ data: { name, staffId: actor.id } });
    await audit(tx, actor, { action: "learner_group.created", subjectId: id });
    await join(tx, actor, id, learnerIds);
    return { id, name };
  });

/** Gives the learners whom it changed, which are the ones that an undo must change back. */
export const setGroupMembership = (
  actor: StaffActor,
  groupId: string,
  learnerIds: readonly string[],
  member: boolean,
) =>
  changeSelection(actor, learnerIds, async (tx) => {
    const where = { id: groupId, staffId: actor.id, deletedAt: null };
    if ((await tx.learnerGroup.count({ where })) === 0) throw notFound("Group");
    return (member ? join : leave)(tx, actor, groupId, learnerIds);
  });

async function changeGroup(
  actor: StaffActor,
  groupId: string,
  action: AuditRecord["action"],
  data: { name: string } | { deletedAt: Date | null },
): Promise<void> {
  requireClinician(actor);
  await backendOf(actor).db.$transaction(async (tx) => {
    const where = { id: groupId, staffId: actor.id };
    const [group] = await tx.learnerGroup.updateManyAndReturn({ where, data });
    if (!group) throw notFound("Group");
    if (!group.deletedAt) await claimName(tx, actor, group.name, groupId);
    await audit(tx, actor, { action, subjectId: groupId });
  });
}

export const renameLearnerGroup = (actor: StaffActor, groupId: string, name: string) =>
  changeGroup(actor, groupId, "learner_group.renamed", { name });

/** Its learners stay on the caseload, and it can be restored with them. */
export const deleteLearnerGroup = (actor: StaffActor, groupId: string, deleted: boolean) =>
  changeGroup(actor, groupId, `learner_group.${deleted ? "deleted" : "restored"}`, {
    deletedAt: deleted ? backendOf(actor).now() : null,
  });
