import { randomUUID } from "node:crypto";
import type { Learner, ProgramTemplate, Transaction } from "@playpath/db";
import { isolate } from "@playpath/game-core";
import type { ActivityKey } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../../auth/actor";
import { audit, latestChanges } from "../../auth/audit";
import { readRecord, requireClinician } from "../../auth/learner-scope";
import { conflict, invalid, notFound } from "../../base/refusal";
import { activityKeyOf, asJson, contractOf, fromJson, lockName } from "../../base/rows";
import { checkedPlan } from "../assignments";
import type { PlanInput } from "../inputs";
import { MAX_TEMPLATE_ITEMS, type NewTemplateInput, type ReviseTemplateInput } from "../inputs";
import { assignmentsOf } from "../program";

/** One assignment that a template makes. */
export interface TemplateItem {
  readonly id: string;
  readonly activity: ActivityKey;
  readonly plan: PlanInput & { readonly settings: object };
}

type Proposed = NonNullable<ReviseTemplateInput["items"]>[number];

/** Whether it can be played depends on the learner, so that is left until it is assigned. */
function itemFrom({ id = randomUUID(), activity, plan }: Proposed): TemplateItem {
  return { id, activity, plan: checkedPlan(contractOf({ activity }), plan) };
}

/**
 * Its words, without case or accents. Any script but Latin is matched within words too, because it
 * may join a prefix to a name or use no spaces.
 */
const wordsOf = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "")
    .match(/[\p{sc=Latin}\d]+|[\p{L}\p{N}]/gu)
    ?.join(" ") ?? "";

/** Whether the text holds the learner's reference, or any part of their name but an initial. */
function mentions(text: string, { firstName, lastName, reference }: Learner): boolean {
  const names = `${firstName} ${lastName}`.split(/[\s\p{Pd}]+/u);
  return [...names, reference ?? ""]
    .map(wordsOf)
    .filter((words) => !/^[a-z]?$/.test(words))
    .some((words) => ` ${wordsOf(text)} `.includes(` ${words} `));
}

const describeTemplate = ({ id, name, revision, items, updatedAt }: ProgramTemplate) => ({
  id,
  name,
  revision,
  items: fromJson<TemplateItem[]>(items),
  updatedAt: updatedAt.toISOString(),
});
export type Template = ReturnType<typeof describeTemplate>;

function templatesOf(actor: StaffActor) {
  requireClinician(actor);
  return { clinicId: actor.clinicId, deletedAt: null };
}

export async function findTemplate(tx: Transaction, actor: StaffActor, id: string) {
  const row = await tx.programTemplate.findFirst({ where: { ...templatesOf(actor), id } });
  if (!row) throw notFound("Template");
  return describeTemplate(row);
}

export async function listTemplates(actor: StaffActor) {
  const rows = await backendOf(actor).db.programTemplate.findMany({ where: templatesOf(actor) });
  return rows
    .map(describeTemplate)
    .sort((a, b) => a.name.localeCompare(b.name, "en", { numeric: true }));
}

export async function readTemplate(actor: StaffActor, templateId: string) {
  const { db } = backendOf(actor);
  const template = await findTemplate(db, actor, templateId);
  const changes = await latestChanges(db, actor, {
    subjectId: templateId,
    // Audit rows are indexed by time, and this one is written with the change.
    at: { gte: new Date(template.updatedAt) },
    action: { in: ["template.created", "template.revised"] },
  });
  return { ...template, changes };
}

/** A clinic's changes to its templates take turns, which keeps names and revisions apart. */
async function changeTemplates<T>(actor: StaffActor, work: (tx: Transaction) => Promise<T>) {
  requireClinician(actor);
  return backendOf(actor).db.$transaction(async (tx) => {
    await lockName(tx, `templates ${actor.clinicId}`);
    return work(tx);
  });
}

async function requireOwnName(tx: Transaction, actor: StaffActor, { id, name }: ProgramTemplate) {
  const others = await tx.programTemplate.findMany({
    where: { ...templatesOf(actor), id: { not: id } },
    select: { name: true },
  });
  const same = others.find((other) => other.name.toLowerCase() === name.toLowerCase());
  if (same) throw invalid(`The clinic already has a template called ${isolate(same.name)}.`);
}

/**
 * The plans alone: no level, result, exclusion or pilot acknowledgement of the learner's. Nor any
 * instructions that name them, because a template is shared and outlasts an erasure.
 */
const copyProgram = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "template.copied", async (tx, learner) => {
    const assignments = await assignmentsOf(tx, learnerId);
    if (assignments.length > MAX_TEMPLATE_ITEMS) {
      throw invalid(`A template holds at most ${MAX_TEMPLATE_ITEMS} assignments.`);
    }
    return assignments.map((plan) => {
      const instructions = mentions(plan.instructions, learner) ? "" : plan.instructions;
      return itemFrom({ activity: activityKeyOf(plan), plan: { ...plan, instructions } });
    });
  });

export async function createTemplate(actor: StaffActor, { name, fromLearnerId }: NewTemplateInput) {
  const items = fromLearnerId ? await copyProgram(actor, fromLearnerId) : [];
  const { clinicId } = actor;
  return changeTemplates(actor, async (tx) => {
    const row = await tx.programTemplate.create({
      data: { clinicId, name, items: asJson(items), updatedAt: backendOf(actor).now() },
    });
    await requireOwnName(tx, actor, row);
    await audit(tx, actor, { action: "template.created", subjectId: row.id });
    return describeTemplate(row);
  });
}

/** Programs that were made from the template stay as they are. */
export const reviseTemplate = (actor: StaffActor, input: ReviseTemplateInput) =>
  changeTemplates(actor, async (tx) => {
    const template = await findTemplate(tx, actor, input.templateId);
    if (template.revision !== input.revision) {
      throw conflict("This template was changed while you were editing it.");
    }
    const items = input.items?.map(itemFrom) ?? template.items;
    if (new Set(items.map(({ id }) => id)).size < items.length) {
      throw invalid("An assignment can be in a template only once.");
    }
    const row = await tx.programTemplate.update({
      where: { id: template.id },
      data: {
        name: input.name ?? template.name,
        items: asJson(items),
        revision: { increment: 1 },
        updatedAt: backendOf(actor).now(),
      },
    });
    await requireOwnName(tx, actor, row);
    await audit(tx, actor, { action: "template.revised", subjectId: row.id });
    return describeTemplate(row);
  });

/** A deleted template can be restored. */
export const deleteTemplate = (actor: StaffActor, templateId: string, deleted: boolean) =>
  changeTemplates(actor, async (tx) => {
    const [row] = await tx.programTemplate.updateManyAndReturn({
      where: { id: templateId, clinicId: actor.clinicId },
      data: { deletedAt: deleted ? backendOf(actor).now() : null },
    });
    if (!row) throw notFound("Template");
    if (!deleted) await requireOwnName(tx, actor, row);
    const action = `template.${deleted ? "deleted" : "restored"}` as const;
    await audit(tx, actor, { action, subjectId: templateId });
  });
