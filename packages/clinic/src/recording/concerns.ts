import type { Transaction } from "@playpath/db";
import type { Concern, Summary } from "@playpath/game-core";
import { envelopeSchema, findActivity, headerSchema } from "@playpath/game-core/schemas";
import { backendOf, type StaffActor } from "../auth/actor";
import { changeRecord, learnersOf } from "../auth/learner-scope";
import { Refusal } from "../base/refusal";
import type { UploadInput } from "../inputs";
import { addJob } from "../jobs/queue";
import type { Delivery } from "./delivery";
import { noteLostConcern } from "./lost-concerns";
import { summariseEvents } from "./summaries";
import { validateEvent } from "./validation";

/** A fall is a fall, also in play that was only a try or has been excluded. */
export const UNSEEN = { concern: { not: null }, concernSeenAt: null } as const;

/**
 * Gives the earliest unseen concern that holds an assignment. It holds every assignment of its
 * activity, since what made one unsafe makes its neighbour unsafe too.
 */
export async function holdsOf(tx: Transaction, learnerId: string) {
  const unseen = await tx.playSession.findMany({
    where: { ...UNSEEN, learnerId },
    select: { id: true, activity: true, concern: true },
    orderBy: { startedAt: "asc" },
  });
  return ({ activity }: { activity: string }) => {
    const play = unseen.find((one) => one.activity === activity);
    return play ? { playSessionId: play.id, concern: play.concern as Concern } : null;
  };
}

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

/**
 * What every staff page polls for: those whose play is lost, then the rest, oldest first. It names
 * nobody and opens no record, so it is not audited.
 */
export async function unseenConcerns(actor: StaffActor) {
  const { db } = backendOf(actor);
  const learner = learnersOf(actor);
  const lost = await db.lostConcern.findMany({
    where: { seenAt: null, learner },
    select: { learnerId: true, playSessionId: true },
    orderBy: { reportedAt: "asc" },
  });
  const unseen = await db.playSession.findMany({
    where: { ...UNSEEN, learner },
    select: { id: true, learnerId: true, concern: true },
    orderBy: [{ startedAt: "asc" }, { id: "asc" }],
  });
  return [
    ...lost.map((one) => ({ ...one, concern: "lost" as const })),
    ...unseen.map(({ id, learnerId, concern }) => ({
      learnerId,
      playSessionId: id,
      concern: concern as Concern,
    })),
  ];
}

/**
 * A clinician has looked at what happened, which lifts that play session's hold. `shown` is the
 * concern that they had before them.
 */
export const markConcernSeen = (actor: StaffActor, playSessionId: string, shown?: Concern) =>
  changeRecord(actor, { playSessionId }, "concern.seen", async (tx) => {
    const { concern } = await tx.playSession.findUniqueOrThrow({
      where: { id: playSessionId },
      select: { concern: true },
    });
    if (shown && concern && concern !== shown) {
      throw new Refusal("conflict", "The report has changed. Read it again, then lift the hold.");
    }
    await tx.playSession.updateMany({
      where: { ...UNSEEN, id: playSessionId },
      data: { concernSeenAt: backendOf(actor).now() },
    });
  });
