import type { Assignment, Learner, Prisma, Transaction } from "@playpath/db";
import { canonicalJson, describeProblem } from "@playpath/game-core";
import type { ActivityContract, ActivityKey } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../auth/actor";
import type { AuditRecord } from "../auth/audit";
import { changeRecord } from "../auth/learner-scope";
import { conflict, invalid, refuseStale } from "../base/refusal";
import { asJson, contractOf } from "../base/rows";
import { describeIssues } from "../base/schemas";
import { refuseIfStopped } from "../content/pilot";
import { deriveProgress } from "../outcomes/goals/derive";
import { earlierDosesAfter } from "../play/doses";
import type { AssignInput, PlanInput, ReviseInput } from "./inputs";
import { assignmentsOf, contentFor } from "./program";

interface Proposal {
  readonly contract: ActivityContract;
  readonly learner: Learner;
  readonly plan: PlanInput;
  readonly pilotAcknowledged: boolean;
  /** When the assignment that this revises was acknowledged as a pilot. */
  readonly acknowledgedBefore?: Date | null;
}

/** The plan with its settings as the activity's schema reads them, and nothing but a plan's fields. */
export function checkedPlan(contract: ActivityContract, plan: PlanInput) {
  const parsed = contract.settings.safeParse(plan.settings);
  if (!parsed.success) throw invalid(describeIssues(parsed.error).join("; "));
  const { instructions, timesPerDay, daysPerWeek, dailyMaximum } = plan;
  return { settings: parsed.data as object, instructions, timesPerDay, daysPerWeek, dailyMaximum };
}

/** The columns of an assignment that follows this plan, if it can and may be played. */
export async function approvePlan(tx: Transaction, actor: StaffActor, proposal: Proposal) {
  const { contract, learner, pilotAcknowledged } = proposal;
  const { settings, ...plan } = checkedPlan(contract, proposal.plan);
  const { load, judgePilot } = await contentFor(tx, actor, learner);
  const { releases, problems } = load(contract, settings);
  if (!releases) {
    throw invalid(`This cannot be played. ${problems.map(describeProblem).join("; ")}.`);
  }

  const now = backendOf(actor).now();
  const acknowledgedAt = pilotAcknowledged ? now : (proposal.acknowledgedBefore ?? null);
  const ruling = judgePilot({ contract, releases }, acknowledgedAt);
  refuseIfStopped(ruling);
  const pilotAcknowledgedAt = ruling.pilot ? acknowledgedAt : null;
  return { ...plan, settings: asJson(settings), pilotAcknowledgedAt };
}

/** Puts an approved plan at the end of the learner's program. */
export async function appendAssignment(
  tx: Transaction,
  actor: StaffActor,
  learnerId: string,
  activity: ActivityKey,
  columns: Awaited<ReturnType<typeof approvePlan>> & { templateItemId?: string },
): Promise<string> {
  const { id } = await tx.assignment.create({
    data: {
      ...columns,
      learnerId,
      activity,
      position: await tx.assignment.count({ where: { learnerId } }),
      progress: asJson(contractOf({ activity }).rules.initialProgress),
      createdAt: backendOf(actor).now(),
    },
  });
  return id;
}

/** Gives whether the assignment is a pilot that the clinic allows. */
async function refuseForbiddenPilot(
  tx: Transaction,
  actor: StaffActor,
  learner: Learner,
  assignment: Assignment,
): Promise<boolean> {
  const { load, judgePilot } = await contentFor(tx, actor, learner);
  const contract = contractOf(assignment);
  const releases = load(contract, assignment.settings).releases ?? [];
  const ruling = judgePilot({ contract, releases }, backendOf(actor).now());
  refuseIfStopped(ruling);
  return ruling.pilot;
}

/** Lets an assignment that has become a pilot be played again. */
export function acknowledgePilot(actor: StaffActor, id: string) {
  const action = "assignment.pilot_acknowledged";
  return changeRecord(actor, { assignmentId: id }, action, async (tx, learner) => {
    const assignment = await tx.assignment.findUniqueOrThrow({ where: { id } });
    if (!(await refuseForbiddenPilot(tx, actor, learner, assignment))) return;
    const pilotAcknowledgedAt = backendOf(actor).now();
    await tx.assignment.update({ where: { id }, data: { pilotAcknowledgedAt } });
  });
}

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
      throw invalid(`The ${altered} cannot change. Add a new assignment instead.`);
    }
    return input.restore ? { ...columns, removedAt: null } : columns;
  });

export function pauseAssignment(actor: StaffActor, id: string, paused: boolean, seen?: number) {
  const action = paused ? "assignment.paused" : "assignment.resumed";
  return change(actor, { assignmentId: id, seen }, action, async () => ({ paused }));
}

/** A removed assignment keeps its history, and can be restored. */
export function removeAssignment(actor: StaffActor, id: string, removed: boolean, seen?: number) {
  const action = removed ? "assignment.removed" : "assignment.restored";
  return change(actor, { assignmentId: id, seen }, action, async (assignment, tx, learner) => {
    if (!removed) await refuseForbiddenPilot(tx, actor, learner, assignment);
    return { removedAt: removed ? backendOf(actor).now() : null };
  });
}

export const chooseLevel = (
  actor: StaffActor,
  assignmentId: string,
  level: number,
  reason = "",
  seen?: number,
) =>
  change(actor, { assignmentId, seen }, "assignment.level_chosen", async (assignment) => {
    const top = contractOf(assignment).rules.topLevel(assignment.settings);
    if (top === null) throw invalid("This assignment has no levels.");
    if (level < 1 || level > top) throw invalid(`Choose a level from 1 to ${top}.`);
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
      throw conflict("This program was changed while you were arranging it.");
    }
    // Removed assignments keep their places, to come back to.
    for (const [index, { position }] of current.entries()) {
      await tx.assignment.update({ where: { id: order[index] }, data: { position } });
    }
  });
