import type { Assignment, Learner, Transaction } from "@playpath/db";
import {
  canonicalJson,
  describeProblem,
  groupBy,
  guaranteed,
  type Progress,
} from "@playpath/game-core";
import type { ActivityContract } from "@playpath/game-core/schemas";
import type { ClinicActor, StaffActor } from "../auth/actor";
import { latestChanges } from "../auth/audit";
import { readRecord } from "../auth/learner-scope";
import { activityKeyOf, contractOf, fromJson } from "../base/rows";
import { forbidsPilots, readPilotRule } from "../content/pilot";
import { type ChosenReleases, currentReleases } from "../content/releases";
import { describeLearner } from "../learners/description";
import { conceptsExcludedFor } from "../learners/needs";
import { holdsOf } from "../play/holds";
import { probeWaits } from "./waiting-probes";

export const describeAssignment = (assignment: Assignment) => ({
  id: assignment.id,
  activity: activityKeyOf(assignment),
  revision: assignment.revision,
  settings: fromJson<object>(assignment.settings),
  instructions: assignment.instructions,
  timesPerDay: assignment.timesPerDay,
  daysPerWeek: assignment.daysPerWeek,
  dailyMaximum: assignment.dailyMaximum,
  progress: fromJson<Progress>(assignment.progress),
});

/** Content as one learner meets it: in their language, and without their exclusions. */
function contentAmong({ all, find }: ChosenReleases, learner: Learner) {
  const excluded = conceptsExcludedFor(learner, all);
  const { language } = learner;
  return {
    locale: find("locale", language),
    load({ rules }: ActivityContract, assigned: unknown) {
      const settings = rules.exclude(assigned, excluded) as object;
      const loaded = rules.loadContent({ settings, language, find });
      return loaded.ok
        ? { settings, releases: loaded.value.releases, problems: [] }
        : { settings, releases: null, problems: loaded.problem };
    },
  };
}

export async function contentFor(tx: Transaction, actor: ClinicActor, learner: Learner) {
  const current = await currentReleases(tx, actor);
  const { catalogue } = current;
  const judgePilot = await readPilotRule(tx, actor, catalogue, await forbidsPilots(tx, actor));
  return { ...contentAmong(current, learner), judgePilot, catalogue };
}

/** The assignments that have not been removed, in order. */
export const assignmentsOf = (tx: Transaction, learnerId: string) =>
  tx.assignment.findMany({ where: { learnerId, removedAt: null }, orderBy: { position: "asc" } });

export async function loadProgram(tx: Transaction, actor: ClinicActor, learner: Learner) {
  const { locale, load, judgePilot, catalogue } = await contentFor(tx, actor, learner);
  const rows = await assignmentsOf(tx, learner.id);
  const holdOn = await holdsOf(tx, learner.id);
  const assignments = rows.map((row) => {
    const contract = contractOf(row);
    const loaded = load(contract, row.settings);
    const played = { contract, releases: loaded.releases ?? [] };
    const ruling = judgePilot(played, row.pilotAcknowledgedAt);
    return { row, heldBy: holdOn(row), ruling, ...loaded };
  });

  // Once a pilot is approved its acknowledgement is cleared. If it becomes a pilot again, a
  // clinician must acknowledge that afresh.
  for (const { row, releases, ruling } of assignments) {
    const { id, pilotAcknowledgedAt } = row;
    if (!pilotAcknowledgedAt || !releases || ruling.pilot) continue;
    await tx.assignment.updateMany({
      where: { id, pilotAcknowledgedAt },
      data: { pilotAcknowledgedAt: null },
    });
  }
  return { locale, assignments, catalogue };
}

type Playable = Pick<Assignment, "activity" | "settings" | "pilotAcknowledgedAt"> & {
  learner: Learner;
};

/** All that an assignment's content depends on. */
const planOf = ({ activity, settings, learner }: Playable) => [
  [activity, settings, learner.language],
  [learner.excludedConcepts, learner.excludedCategories],
];

/** Gives, for an assignment, the releases that it plays or why it does not. */
export async function readPlayability(
  tx: Transaction,
  actor: StaffActor,
  chosen: ChosenReleases,
  pilotsForbidden: boolean,
) {
  const judgePilot = await readPilotRule(tx, actor, chosen.catalogue, pilotsForbidden);
  // A large caseload holds few distinct plans, and each is slow to load.
  const loaded = new Map<string, ReturnType<ReturnType<typeof contentAmong>["load"]>>();

  return (assignment: Playable) => {
    const { learner, settings, pilotAcknowledgedAt } = assignment;
    const plan = canonicalJson(planOf(assignment));
    const contract = contractOf(assignment);
    const content = loaded.get(plan) ?? contentAmong(chosen, learner).load(contract, settings);
    loaded.set(plan, content);

    const { releases, problems } = content;
    if (!releases) return { stop: "loses_content" as const, plays: null, problems };
    const { stop } = judgePilot({ contract, releases }, pilotAcknowledgedAt);
    return { stop, plays: stop ? null : releases.map(({ checksum }) => checksum).join(), problems };
  };
}

/** Learners with a game that their device is not given, for want of content or of sign-offs. */
export async function stoppedPrograms(
  tx: Transaction,
  actor: StaffActor,
  learners: ReadonlyMap<string, Learner>,
  current: ChosenReleases,
) {
  const judge = await readPlayability(tx, actor, current, await forbidsPilots(tx, actor));
  const rows = await tx.assignment.findMany({
    where: { learnerId: { in: [...learners.keys()] }, removedAt: null, paused: false },
    select: { activity: true, settings: true, pilotAcknowledgedAt: true, learnerId: true },
    orderBy: { createdAt: "asc" },
  });
  const assignments = rows.map((row) => ({
    ...row,
    learner: guaranteed(learners.get(row.learnerId), "a learner"),
  }));
  const stopped = groupBy(assignments, planOf).flatMap(({ items }) =>
    items.filter((one) => judge(one).stop),
  );
  return [...new Map(stopped.map(({ learner }) => [learner.id, learner])).values()].map(
    (learner) => ({ reason: "game_stopped" as const, learner: describeLearner(learner) }),
  );
}

export const readProgram = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "program.read", async (tx, learner) => {
    const { assignments } = await loadProgram(tx, actor, learner);
    const waits = await probeWaits(tx, learner, assignments);
    return assignments.map(({ row, settings, problems, heldBy, ruling }) => ({
      ...describeAssignment(row),
      /** Without what the learner's safeguards exclude. */
      playedSettings: settings,
      paused: row.paused,
      heldBy,
      /** A probe is not sent until teaching has earned it. */
      waitsForTeaching: waits(row.id),
      pilot: ruling.pilot,
      pilotAcknowledged: ruling.pilot && ruling.acknowledged,
      /** What keeps it a pilot. */
      unreviewed: ruling.unreviewed,
      pilotStop: ruling.stop,
      topLevel: contractOf(row).rules.topLevel(row.settings),
      problems: problems.map(describeProblem),
    }));
  });

const MOST_SHOWN = 5;

/** An assignment as it stands, even if removed, and who has changed it since a revision. */
export const readAssignmentChanges = (actor: StaffActor, assignmentId: string, since: number) =>
  readRecord(actor, { assignmentId }, "changes.read", async (tx, learner) => {
    const assignment = await tx.assignment.findUniqueOrThrow({ where: { id: assignmentId } });
    const changes = await latestChanges(
      tx,
      actor,
      { learnerId: learner.id, subjectId: assignmentId, action: { startsWith: "assignment." } },
      Math.min(Math.max(assignment.revision - since, 0), MOST_SHOWN),
    );
    return { ...describeAssignment(assignment), removed: assignment.removedAt !== null, changes };
  });
