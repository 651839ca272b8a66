import type { Assignment, Learner, Transaction } from "@playpath/db";
import { canonicalJson, guaranteed } from "@playpath/game-core";
import { languageSettingsOf } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { audit, auditEach } from "../../auth/audit";
import { conflict, invalid, isRefusal } from "../../base/refusal";
import { contractOf } from "../../base/rows";
import { currentReleases } from "../../content/releases";
import { changeSelection, describeLearner, findSelection } from "../../learners/description";
import { conceptsExcludedFor } from "../../learners/needs";
import { appendAssignment, approvePlan } from "../assignments";
import type { AssignTemplateInput, CheckTemplateInput } from "../inputs";
import { assignmentsOf } from "../program";
import { findTemplate, type Template, type TemplateItem } from "./templates";

/** An assignment made from an item still counts as it after either has been edited. */
const isMadeFrom = (assignment: Assignment, item: TemplateItem) =>
  assignment.templateItemId === item.id ||
  (assignment.activity === item.activity &&
    canonicalJson(assignment.settings) === canonicalJson(item.plan.settings));

const targetsOf = ({ activity, plan }: TemplateItem) =>
  languageSettingsOf({ activity, settings: plan.settings })?.targets ?? [];

interface Fit {
  readonly approved: { item: TemplateItem; columns: Awaited<ReturnType<typeof approvePlan>> }[];
  readonly excluded: string[];
  /** Why the learner can take none of it. */
  readonly obstacle: { itemId: string | null; allExcluded: boolean; message: string } | null;
}

const NOTHING: Fit = { approved: [], excluded: [], obstacle: null };

/** What a learner's program lacks of a template, and whether they can take all of that. */
async function fitTemplate(
  tx: Transaction,
  actor: StaffActor,
  { items }: Template,
  learner: Learner,
  pilotAcknowledged: boolean,
): Promise<Fit> {
  if (learner.archivedAt) return NOTHING;
  const program = await assignmentsOf(tx, learner.id);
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

function statusOf(learner: Learner, { approved, obstacle }: Fit) {
  if (learner.archivedAt) return "archived" as const;
  if (obstacle) return "cannot" as const;
  return approved.length > 0 ? ("takes" as const) : ("has" as const);
}

const accountOf = (learner: Learner, fit: Fit) => ({
  learner: describeLearner(learner),
  status: statusOf(learner, fit),
  assignments: fit.approved.length,
  pilot: fit.approved.some(({ columns }) => columns.pilotAcknowledgedAt !== null),
  /** The template's targets that the learner's safeguards leave out. */
  excluded: fit.excluded,
  obstacle: fit.obstacle,
});
type TemplateAccount = ReturnType<typeof accountOf>;

async function open(actor: StaffActor, { templateId, learnerIds }: CheckTemplateInput) {
  const { db } = backendOf(actor);
  const template = await findTemplate(db, actor, templateId);
  const learners = await findSelection(db, actor, learnerIds);
  if (template.items.length === 0) {
    throw invalid("This template is empty. Add an activity to it first.");
  }
  return { template, learners };
}

/** What assigning the template would do for each learner. It changes nothing. */
export async function checkTemplate(actor: StaffActor, input: CheckTemplateInput) {
  const { db } = backendOf(actor);
  const { template, learners } = await open(actor, input);
  await auditEach(db, actor, input.learnerIds, {
    action: "template.checked",
    subjectId: template.id,
  });
  const accounts: TemplateAccount[] = [];
  for (const learner of learners) {
    accounts.push(accountOf(learner, await fitTemplate(db, actor, template, learner, true)));
  }
  return { template, accounts };
}

const assignTo = (actor: StaffActor, template: Template, id: string, acknowledged: boolean) =>
  changeSelection(actor, [id], async (tx, learners) => {
    const learner = guaranteed(learners[0], "the selected learner");
    const fit = await fitTemplate(tx, actor, template, learner, acknowledged);
    for (const { item, columns } of fit.approved) {
      await appendAssignment(tx, actor, id, item.activity, { ...columns, templateItemId: item.id });
    }
    if (fit.approved.length > 0) {
      await audit(tx, actor, {
        action: "template.assigned",
        learnerId: id,
        subjectId: template.id,
      });
    }
    return accountOf(learner, fit);
  });

/**
 * Each learner gets all that they lack of the template, or none of it, in a transaction of their
 * own: a whole class would outlast one. If it is cut short, assigning again finishes the job.
 */
export async function assignTemplate(actor: StaffActor, input: AssignTemplateInput) {
  const { template, learners } = await open(actor, input);
  if (template.revision !== input.revision) {
    throw conflict("This template has just been changed. Check it, then assign it.");
  }
  const accounts: TemplateAccount[] = [];
  for (const learner of learners) {
    const account = await assignTo(actor, template, learner.id, input.acknowledgePilot).catch(
      // The learner has left the caseload since the list was read.
      (error: unknown) => {
        if (!isRefusal(error)) throw error;
        const obstacle = { itemId: null, allExcluded: false, message: error.message };
        return accountOf(learner, { ...NOTHING, obstacle });
      },
    );
    accounts.push(account);
  }
  return { template, accounts };
}
