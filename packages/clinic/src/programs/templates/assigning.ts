import type { Learner, Transaction } from "@playpath/db";
import { guaranteed } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../../auth/actor";
import { audit, auditEach } from "../../auth/audit";
import { isRefusal, Refusal } from "../../base/refusal";
import { describeLearner } from "../../learners/description";
import { changeSelection, findSelection } from "../../learners/selection";
import { appendAssignment } from "../append";
import { type Fit, fitItems } from "./fit";
import type { AssignTemplateInput, CheckTemplateInput } from "./inputs";
import { findTemplate, type Template } from "./templates";

const NOTHING: Fit = { approved: [], excluded: [], obstacle: null };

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
export type TemplateAccount = ReturnType<typeof accountOf>;

async function open(actor: StaffActor, { templateId, learnerIds }: CheckTemplateInput) {
  const { db } = backendOf(actor);
  const template = await findTemplate(db, actor, templateId);
  const learners = await findSelection(db, actor, learnerIds);
  if (template.items.length === 0) {
    throw new Refusal("invalid", "This template is empty. Add an activity to it first.");
  }
  return { template, learners };
}

const fitTemplate = async (
  tx: Transaction,
  actor: StaffActor,
  { items }: Template,
  learner: Learner,
  pilotAcknowledged: boolean,
) => (learner.archivedAt ? NOTHING : fitItems(tx, actor, { learner, items, pilotAcknowledged }));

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
    throw new Refusal("conflict", "This template has just been changed. Check it, then assign it.");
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
