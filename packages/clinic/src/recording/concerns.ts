import type { Transaction } from "@playpath/db";
import type { Summary } from "@playpath/game-core";
import { envelopeSchema, findActivity, headerSchema } from "@playpath/game-core/schemas";
import { addJob } from "../base/job-queue";
import { noteLostConcern } from "../play/lost-concerns";
import type { Delivery } from "./delivery";
import type { UploadInput } from "./inputs";
import { summariseEvents } from "./summaries";
import { validateEvent } from "./validation";

/** The events of an upload that raise, answer or withdraw a concern. */
export function safetyEventsIn({ playSession, events }: UploadInput) {
  const header = headerSchema.safeParse(playSession).data;
  const rules = header && findActivity(header.activity)?.rules;
  if (!header || !rules) return [];
  return events.filter((event) => {
    const checked = validateEvent(header, event);
    const summary = checked.ok ? rules.summarise([checked.value]) : undefined;
    return Boolean(summary?.concern ?? summary?.reports);
  });
}

/** For an upload whose play session was refused. */
export async function noteQuarantinedConcern(tx: Transaction, delivery: Delivery): Promise<void> {
  const { learnerId, upload, receivedAt: reportedAt } = delivery;
  const header = headerSchema.safeParse(upload.playSession).data;
  const events = safetyEventsIn(upload).map((event) => envelopeSchema.parse(event));
  if (!header || events.length === 0 || !summariseEvents(header, events).concern) return;
  const { id: playSessionId, activity } = header;
  await noteLostConcern(tx, { learnerId, playSessionId, activity, reportedAt });
}

/**
 * Brings an upload's concern to the care team's notice. A report reaches the server while it is
 * still open, so a clinician may have looked before its answer came: they must then look again.
 */
export async function raiseConcern(
  tx: Transaction,
  id: string,
  { before, after }: Record<"before" | "after", Summary>,
): Promise<void> {
  // One upload can hold both a withdrawal and the concern that came after it.
  const replaced = !before.stopReason && before.reports?.withdrawn !== after.reports?.withdrawn;
  const isNew = !before.concern || replaced;
  if (!isNew && before.concern === after.concern) return;
  const { count } = await tx.playSession.updateMany({
    where: isNew ? { id } : { id, concernSeenAt: { not: null } },
    data: { concernSeenAt: null, concernMailedTo: [] },
  });
  if (count > 0) await addJob(tx, "concern-mail", { playSessionId: id });
}
