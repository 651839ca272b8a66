import { backendOf, type StaffActor } from "../access/actor";
import { learnersOf } from "../access/learner-scope";
import { listLearners } from "../learners/learners";
import { activityKeyOf } from "../programs/activities";

function byLearner<Row extends { learnerId: string }>(rows: readonly Row[]) {
  const index = new Map<string, Row[]>();
  for (const row of rows) index.set(row.learnerId, [...(index.get(row.learnerId) ?? []), row]);
  return (learnerId: string) => index.get(learnerId) ?? [];
}

/** The whole caseload, archived learners included, with all that it can be filtered by. */
export async function readCaseload(actor: StaffActor) {
  const { db } = backendOf(actor);
  const learner = learnersOf(actor);
  const ownGroup = { staffId: actor.id, deletedAt: null };
  const learners = await listLearners(actor, { withArchived: true });
  const groups = await db.learnerGroup.findMany({
    where: ownGroup,
    select: { id: true, name: true },
  });
  const membershipsOf = byLearner(
    await db.learnerGroupMember.findMany({ where: { learner, group: ownGroup } }),
  );
  const assignmentsOf = byLearner(
    await db.assignment.findMany({
      where: { learner, removedAt: null },
      select: { learnerId: true, activity: true, paused: true },
      orderBy: { position: "asc" },
    }),
  );
  const teamOf = byLearner(
    await db.careTeamMember.findMany({
      where: { learner, staff: { isClinician: true, deactivatedAt: null } },
      include: { staff: { select: { name: true } } },
      orderBy: { staff: { name: "asc" } },
    }),
  );

  return {
    groups: groups.sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true })),
    learners: learners.map((listed) => {
      const [team, assignments] = [teamOf(listed.id), assignmentsOf(listed.id)];
      const colleagues = team.filter(({ staffId }) => staffId !== actor.id);
      const own = team.find(({ staffId }) => staffId === actor.id);
      return {
        ...listed,
        groupIds: membershipsOf(listed.id).map(({ groupId }) => groupId),
        activities: [...new Set(assignments.map(activityKeyOf))],
        paused: assignments.length > 0 && assignments.every(({ paused }) => paused),
        colleagues: colleagues.map(({ staff }) => staff.name),
        sharedWithMe: colleagues.length > 0 && Boolean(own?.sharedAt),
      };
    }),
  };
}
