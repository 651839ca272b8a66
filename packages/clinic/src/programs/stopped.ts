import type { Learner, Transaction } from "@playpath/db";
import { groupBy, guaranteed } from "@playpath/game-core";
import type { StaffActor } from "../auth/actor";
import { contractOf } from "../base/activities";
import { forbidsPilots, readPilotRule } from "../content/pilot";
import type { ChosenReleases } from "../content/releases";
import { describeLearner } from "../learners/description";
import { contentAmong } from "./loading";

/** Learners with a game that their device is not given, for want of content or of sign-offs. */
export async function stoppedPrograms(
  tx: Transaction,
  actor: StaffActor,
  learners: ReadonlyMap<string, Learner>,
  current: ChosenReleases,
) {
  const judgePilot = await readPilotRule(
    tx,
    actor,
    current.catalogue,
    await forbidsPilots(tx, actor),
  );
  const rows = await tx.assignment.findMany({
    where: { learnerId: { in: [...learners.keys()] }, removedAt: null, paused: false },
    select: { activity: true, settings: true, pilotAcknowledgedAt: true, learnerId: true },
    orderBy: { createdAt: "asc" },
  });
  const assignments = rows.map((row) => ({
    ...row,
    learner: guaranteed(learners.get(row.learnerId), "a learner"),
  }));
  // Loading is the slow part, and many learners play the same game.
  const alike = groupBy(assignments, ({ activity, settings, learner }) => [
    [activity, settings, learner.language],
    [learner.excludedConcepts, learner.excludedCategories],
  ]);
  const stopped = alike.flatMap(({ items: [first], items }) => {
    if (!first) return [];
    const contract = contractOf(first);
    const { releases } = contentAmong(current, first.learner).load(contract, first.settings);
    return items.filter(
      ({ pilotAcknowledgedAt }) =>
        !releases || judgePilot({ contract, releases }, pilotAcknowledgedAt).stop,
    );
  });
  return [...new Map(stopped.map(({ learner }) => [learner.id, learner])).values()].map(
    (learner) => ({ reason: "game_stopped" as const, learner: describeLearner(learner) }),
  );
}
