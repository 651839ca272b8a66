// A device may have played a program that a restore has since undone. Its play is real all the same.
import type { Transaction } from "@playpath/db";
import { contactSchema, findActivity, headerSchema } from "@playpath/game-core/schemas";
import type { z } from "zod";
import { audit } from "../auth/audit";
import { Refusal } from "../base/refusal";
import { subjectOf } from "../base/sql";
import { asJson } from "../base/stored-json";
import type { Delivery } from "./delivery";

type Header = z.infer<typeof headerSchema>;

/** When the clinic was first restored after the device fetched the program that it played. */
export async function restoredSince(tx: Transaction, { actor, upload, receivedAt }: Delivery) {
  const fetched = new Date(
    contactSchema.safeParse(upload.contact).data?.serverAt ??
      headerSchema.safeParse(upload.playSession).data?.startedAt ??
      Number.NaN,
  );
  // A device can send any number at all.
  if (!(fetched.getTime() >= 0 && fetched <= receivedAt)) return null;
  const restore = await tx.auditEntry.findFirst({
    where: { clinicId: actor.clinicId, action: "clinic.restored", at: { gte: fetched } },
    orderBy: { at: "asc" },
  });
  return restore?.at ?? null;
}

/** Made again as a removed assignment: it takes its play, and offers and asks for nothing. */
export async function recoverAssignment(tx: Transaction, delivery: Delivery, header: Header) {
  const { actor, learnerId, receivedAt } = delivery;
  const { assignmentId: id, activity, assignmentRevision: revision } = header;
  const contract = findActivity(activity);
  if (!contract?.settings.safeParse(header.settings).success) return;
  // A goal's phase is added on the way to the device.
  const { goal: _, ...settings } = header.settings as { goal?: unknown };
  const { count } = await tx.assignment.createMany({
    data: {
      ...{ id, learnerId, activity, revision, settings: asJson(settings) },
      ...{ instructions: "", timesPerDay: 1, daysPerWeek: 1, dailyMaximum: 1 },
      position: await tx.assignment.count({ where: { learnerId } }),
      progress: asJson(contract.rules.initialProgress),
      createdAt: new Date(Math.min(Date.parse(header.startedAt), +receivedAt)),
      removedAt: receivedAt,
    },
    skipDuplicates: true,
  });
  if (count > 0)
    await audit(tx, actor, { action: "assignment.recovered", learnerId, subjectId: id });
}

/**
 * Revisions that a restore undid are numbered again. Play from one of them must not pass for later
 * than a level that a clinician chooses after the restore.
 */
export async function revisionBefore(
  tx: Transaction,
  { assignmentId, assignmentRevision }: Pick<Header, "assignmentId" | "assignmentRevision">,
  restoredAt: Date,
): Promise<number> {
  const { revision, levelChoices } = await tx.assignment.findUniqueOrThrow({
    where: { id: assignmentId },
    select: { revision: true, levelChoices: { where: { chosenAt: { gte: restoredAt } } } },
  });
  return Math.min(assignmentRevision, revision, ...levelChoices.map((one) => one.revision - 1));
}

/** Play can be offered as another learner's only if a restore lost the one who played it. */
export async function requireLostLearner(tx: Transaction, delivery: Delivery, id: string) {
  const isKnown =
    (await tx.learner.count({ where: { id } })) > 0 ||
    (await tx.removal.count({ where: { subject: subjectOf(id), kind: "erasure" } })) > 0;
  if (isKnown || !(await restoredSince(tx, delivery))) {
    throw new Refusal("conflict", "This play is another learner's.");
  }
}
