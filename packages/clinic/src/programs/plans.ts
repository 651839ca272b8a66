import type { Learner, Transaction } from "@playpath/db";
import { describeProblem } from "@playpath/game-core";
import type { ActivityContract } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../auth/actor";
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

/** The columns of an assignment that follows this plan, if it can and may be played. */
export async function approvePlan(tx: Transaction, actor: StaffActor, proposal: Proposal) {
  const { contract, learner, plan, pilotAcknowledged } = proposal;
  const parsed = contract.settings.safeParse(plan.settings);
  if (!parsed.success) throw new Refusal("invalid", describeIssues(parsed.error).join("; "));

  const settings = parsed.data;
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
  const { instructions, timesPerDay, daysPerWeek, dailyMaximum } = plan;
  return {
    settings: asJson(settings),
    instructions,
    timesPerDay,
    daysPerWeek,
    dailyMaximum,
    pilotAcknowledgedAt: ruling.pilot ? acknowledgedAt : null,
  };
}
