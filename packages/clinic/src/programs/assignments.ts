import type { Assignment, Learner, Prisma, Transaction } from "@playpath/db";
import { canonicalJson } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import type { AuditRecord } from "../auth/audit";
import { changeRecord } from "../auth/learner-scope";
import { contractOf } from "../base/activities";
import { Refusal, refuseStale } from "../base/refusal";
import { deriveProgress } from "../outcomes/goals/derive";
import { earlierDosesAfter } from "../play/doses";
import type { AssignInput, ReviseInput } from "./inputs";
import { assignmentsOf } from "./loading";
import { appendAssignment, approvePlan, refuseForbiddenPilot } from "./plans";

/** Adds all of the plans to the end of the learner's program, or none. */
export const assign = (actor: StaffActor, input: AssignInput) =>
  changeRecord(actor, { learnerId: input.learnerId }, "program.extended", async (tx, learner) => {
    const contract = contractOf(input);
    const pilotAcknowledged = input.acknowledgePilot;
    const ids: string[] = [];
    for (const plan of input.plans) {
      const columns = await approvePlan(tx, actor, { contract, learner, plan, pilotAcknowledged });
      ids.push(await appendAssignment(tx, actor, learner.id, input.activity, columns));
    }
    return ids;
  });

/** Every change makes a new revision, and is refused if the one that was `seen` is not the latest. */
function change(
  actor: StaffActor,
  { assignmentId, seen }: { assignmentId: string; seen: number | undefined },
  action: AuditRecord["action"],
  decide: (
    assignment: Assignment,
    tx: Transaction,
    learner: Learner,
  ) => Promise<Prisma.AssignmentUpdateInput>,
): Promise<void> {
  return changeRecord(actor, { assignmentId }, action, async (tx, learner) => {
    const where = { id: assignmentId };
    const assignment = await tx.assignment.findUniqueOrThrow({ where });
    refuseStale(seen, assignment.revision, "This assignment was");
    const data = await decide(assignment, tx, learner);
    const changed = await tx.assignment.update({
      where,
      data: { ...data, revision: { increment: 1 } },
    });
    const earlierDoses = earlierDosesAfter(assignment, changed, backendOf(actor).now());
    if (earlierDoses) await tx.assignment.update({ where, data: { earlierDoses } });
    await deriveProgress(tx, changed, learner);
  });
}

const settingOf = (settings: unknown, key: string) =>
  canonicalJson((settings as Record<string, unknown>)[key]);

export const reviseAssignment = (
  actor: StaffActor,
  { assignmentId, revision: seen, ...input }: ReviseInput,
) =>
  change(actor, { assignmentId, seen }, "assignment.revised", async (assignment, tx, learner) => {
    const contract = contractOf(assignment);
    const columns = await approvePlan(tx, actor, {
      contract,
      learner,
      plan: input.plan,
      pilotAcknowledged: input.acknowledgePilot,
      acknowledgedBefore: assignment.pilotAcknowledgedAt,
    });
    const altered = contract.fixedSettings.find(
      (key) => settingOf(columns.settings, key) !== settingOf(assignment.settings, key),
    );
    if (altered) {
      throw new Refusal("invalid", `The ${altered} cannot change. Add a new assignment instead.`);
    }
    return input.restore ? { ...columns, removedAt: null } : columns;
  });

export const pauseAssignment = (
  actor: StaffActor,
  assignmentId: string,
  paused: boolean,
  seen?: number,
) =>
  change(
    actor,
    { assignmentId, seen },
    `assignment.${paused ? "paused" : "resumed"}`,
    async () => ({
      paused,
    }),
  );

/** A removed assignment keeps its history, and can be restored. */
export const removeAssignment = (
  actor: StaffActor,
  assignmentId: string,
  removed: boolean,
  seen?: number,
) =>
  change(
    actor,
    { assignmentId, seen },
    `assignment.${removed ? "removed" : "restored"}`,
    async (assignment, tx, learner) => {
      if (!removed) await refuseForbiddenPilot(tx, actor, learner, assignment);
      return { removedAt: removed ? backendOf(actor).now() : null };
    },
  );

export const chooseLevel = (
  actor: StaffActor,
  assignmentId: string,
  level: number,
  reason = "",
  seen?: number,
) =>
  change(actor, { assignmentId, seen }, "assignment.level_chosen", async (assignment) => {
    const top = contractOf(assignment).rules.topLevel(assignment.settings);
    if (top === null) throw new Refusal("invalid", "This assignment has no levels.");
    if (level < 1 || level > top) throw new Refusal("invalid", `Choose a level from 1 to ${top}.`);
    const revision = assignment.revision + 1;
    const chosenAt = backendOf(actor).now();
    return { levelChoices: { create: { revision, level, reason, staffId: actor.id, chosenAt } } };
  });

/** `seen` is the order that the clinician was looking at. */
export const reorderProgram = (
  actor: StaffActor,
  learnerId: string,
  order: readonly string[],
  seen?: readonly string[],
) =>
  changeRecord(actor, { learnerId }, "program.reordered", async (tx) => {
    const current = await assignmentsOf(tx, learnerId);
    const moved = seen && current.some(({ id }, index) => id !== seen[index]);
    if (moved || order.length !== current.length || current.some(({ id }) => !order.includes(id))) {
      throw new Refusal("conflict", "This program was changed while you were arranging it.");
    }
    // Removed assignments keep their places, to come back to.
    for (const [index, { position }] of current.entries()) {
      await tx.assignment.update({ where: { id: order[index] }, data: { position } });
    }
  });
