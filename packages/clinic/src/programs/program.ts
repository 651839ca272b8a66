import { describeProblem } from "@playpath/game-core";
import type { StaffActor } from "../auth/actor";
import { latestChanges } from "../auth/audit";
import { readRecord } from "../auth/learner-scope";
import { contractOf } from "../base/activities";
import { describeAssignment, loadProgram } from "./loading";
import { probeWaits } from "./waiting-probes";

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
