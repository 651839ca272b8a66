import type { Assignment, Learner, Transaction } from "@playpath/db";
import { describeProblem } from "@playpath/game-core";
import type { ActivityContract, ActivityKey } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord } from "../auth/learner-scope";
import { contractOf } from "../base/activities";
import { Refusal } from "../base/refusal";
import { describeIssues } from "../base/schemas";
import { asJson } from "../base/stored-json";
import { refuseIfStopped } from "../content/pilot";
import type { PlanInput } from "./inputs";
import { contentFor } from "./loading";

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
  if (!parsed.success) throw new Refusal("invalid", describeIssues(parsed.error).join("; "));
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
    throw new Refusal(
      "invalid",
      `This cannot be played. ${problems.map(describeProblem).join("; ")}.`,
    );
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
export async function refuseForbiddenPilot(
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
export const acknowledgePilot = (actor: StaffActor, id: string) =>
  changeRecord(
    actor,
    { assignmentId: id },
    "assignment.pilot_acknowledged",
    async (tx, learner) => {
      const assignment = await tx.assignment.findUniqueOrThrow({ where: { id } });
      if (!(await refuseForbiddenPilot(tx, actor, learner, assignment))) return;
      const pilotAcknowledgedAt = backendOf(actor).now();
      await tx.assignment.update({ where: { id }, data: { pilotAcknowledgedAt } });
    },
  );
