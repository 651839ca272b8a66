import { randomUUID } from "node:crypto";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { contractOf } from "../../base/activities";
import { Refusal } from "../../base/refusal";
import { describeIssues } from "../../base/schemas";
import type { PlanInput } from "../inputs";

/** One assignment that a template makes. */
export interface TemplateItem {
  readonly id: string;
  readonly activity: ActivityKey;
  readonly plan: PlanInput & { readonly settings: object };
}

interface Proposed {
  readonly id?: string | undefined;
  readonly activity: ActivityKey;
  readonly plan: PlanInput;
}

/** Whether it can be played depends on the learner, so that is left until it is assigned. */
export function itemFrom({ id = randomUUID(), activity, plan }: Proposed): TemplateItem {
  const parsed = contractOf({ activity }).settings.safeParse(plan.settings);
  if (!parsed.success) throw new Refusal("invalid", describeIssues(parsed.error).join("; "));
  const { instructions, timesPerDay, daysPerWeek, dailyMaximum } = plan;
  const settings = parsed.data as object;
  return { id, activity, plan: { settings, instructions, timesPerDay, daysPerWeek, dailyMaximum } };
}
