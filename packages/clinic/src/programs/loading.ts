import type { Assignment, Learner, Transaction } from "@playpath/db";
import type { Progress } from "@playpath/game-core";
import type { ActivityContract } from "@playpath/game-core/schemas";
import type { ClinicActor } from "../auth/actor";
import { activityKeyOf, contractOf } from "../base/activities";
import { fromJson } from "../base/stored-json";
import { forbidsPilots, readPilotRule } from "../content/pilot";
import { type ChosenReleases, currentReleases } from "../content/releases";
import { conceptsExcludedFor } from "../learners/needs";
import { holdsOf } from "../play/holds";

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
export function contentAmong({ all, find }: ChosenReleases, learner: Learner) {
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
  const judgePilot = await readPilotRule(
    tx,
    actor,
    current.catalogue,
    await forbidsPilots(tx, actor),
  );
  return { ...contentAmong(current, learner), judgePilot, catalogue: current.catalogue };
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
