import type { Assignment, Learner, Transaction } from "@playpath/db";
import { canonicalJson } from "@playpath/game-core";
import { languageSettingsOf } from "@playpath/game-core/schemas";
import type { StaffActor } from "../../auth/actor";
import { contractOf } from "../../base/activities";
import { isRefusal } from "../../base/refusal";
import { currentReleases } from "../../content/releases";
import { conceptsExcludedFor } from "../../learners/needs";
import { approvePlan } from "../plans";
import type { TemplateItem } from "./items";

/** An assignment made from an item still counts as it after either has been edited. */
const isMadeFrom = (assignment: Assignment, item: TemplateItem) =>
  assignment.templateItemId === item.id ||
  (assignment.activity === item.activity &&
    canonicalJson(assignment.settings) === canonicalJson(item.plan.settings));

const targetsOf = ({ activity, plan }: TemplateItem) =>
  languageSettingsOf({ activity, settings: plan.settings })?.targets ?? [];

export interface Fit {
  readonly approved: { item: TemplateItem; columns: Awaited<ReturnType<typeof approvePlan>> }[];
  readonly excluded: string[];
  /** Why the learner can take none of it. */
  readonly obstacle: { itemId: string | null; allExcluded: boolean; message: string } | null;
}

/** What a learner's program lacks of these items, and whether they can take all of that. */
export async function fitItems(
  tx: Transaction,
  actor: StaffActor,
  fitting: { learner: Learner; items: readonly TemplateItem[]; pilotAcknowledged: boolean },
): Promise<Fit> {
  const { learner, items, pilotAcknowledged } = fitting;
  const program = await tx.assignment.findMany({
    where: { learnerId: learner.id, removedAt: null },
  });
  const lacking = items.filter((item) => !program.some((row) => isMadeFrom(row, item)));
  const excluded = conceptsExcludedFor(learner, (await currentReleases(tx, actor)).all);
  const excludedIn = (some: readonly TemplateItem[]) =>
    excluded.filter((key) => some.some((item) => targetsOf(item).includes(key)));

  const approved: Fit["approved"] = [];
  for (const item of lacking) {
    const proposal = { contract: contractOf(item), learner, plan: item.plan, pilotAcknowledged };
    try {
      approved.push({ item, columns: await approvePlan(tx, actor, proposal) });
    } catch (error) {
      if (!isRefusal(error)) throw error;
      const targets = targetsOf(item);
      const allExcluded = targets.length > 0 && targets.every((key) => excluded.includes(key));
      return {
        approved: [],
        excluded: excludedIn([item]),
        obstacle: { itemId: item.id, allExcluded, message: error.message },
      };
    }
  }
  return { approved, excluded: excludedIn(lacking), obstacle: null };
}
