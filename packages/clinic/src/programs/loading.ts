import type { Assignment, Learner, Transaction } from "@playpath/db";
import type { Progress } from "@playpath/game-core";
import type { ActivityContract } from "@playpath/game-core/schemas";
import type { ClinicActor } from "../access/actor";
import { currentReleases } from "../content/releases";
import { conceptsExcludedFor } from "../learners/needs";
import { holdsOf } from "../recording/concerns";
import { fromJson } from "../stored-json";
import { activityKeyOf, contractOf } from "./activities";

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

/** The current content as one learner meets it: in their language, and without their exclusions. */
export async function contentFor(tx: Transaction, actor: ClinicActor, learner: Learner) {
  const { all, find } = await currentReleases(tx, actor);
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

export async function loadProgram(tx: Transaction, actor: ClinicActor, learner: Learner) {
  const { locale, load } = await contentFor(tx, actor, learner);
  const rows = await tx.assignment.findMany({
    where: { learnerId: learner.id, removedAt: null },
    orderBy: { position: "asc" },
  });
  const holdOn = await holdsOf(tx, learner.id);
  return {
    locale,
    assignments: rows.map((row) => ({
      row,
      heldBy: holdOn(row),
      ...load(contractOf(row), row.settings),
    })),
  };
}
