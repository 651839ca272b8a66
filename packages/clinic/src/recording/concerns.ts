import type { Client, Transaction } from "@playpath/db";
import type { Summary } from "@playpath/game-core";
import { envelopeSchema, findActivity, headerSchema } from "@playpath/game-core/schemas";
import { backendOf, type Operator } from "../auth/actor";
import { addJob, type JobData } from "../base/job-queue";
import { letterTo, type Mailer } from "../base/mailer";
import { noteLostConcern, UNSEEN } from "../play/holds";
import { type ReceivedUpload, summariseEvents, validateEvent } from "./events";
import type { UploadInput } from "./inputs";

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
export async function noteQuarantinedConcern(
  tx: Transaction,
  received: ReceivedUpload,
): Promise<void> {
  const { learnerId, upload, receivedAt: reportedAt } = received;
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

const SUBJECT = "A safety concern in Playpath needs you";

/** Email is not private, so it says neither who nor what. */
const TEXT =
  "A safety concern has been reported for a learner on your caseload. Their game is on hold until a clinician has looked. Sign in to see what happened:";

async function unseenInPlay(db: Client, id: string) {
  const play = await db.playSession.findFirst({
    where: { ...UNSEEN, id },
    select: { learnerId: true, concernMailedTo: true },
  });
  if (!play) return null;
  return {
    learnerId: play.learnerId,
    path: `/learners/${play.learnerId}/play-sessions/${id}`,
    mailedTo: play.concernMailedTo,
    noteMailed: (staffId: string) =>
      db.playSession.updateMany({ where: { id }, data: { concernMailedTo: { push: staffId } } }),
  };
}

async function unseenAndLost(db: Client, where: { learnerId: string; playSessionId: string }) {
  const lost = await db.lostConcern.findFirst({ where: { ...where, seenAt: null } });
  if (!lost) return null;
  return {
    learnerId: lost.learnerId,
    path: `/learners/${lost.learnerId}`,
    mailedTo: lost.mailedTo,
    noteMailed: (staffId: string) =>
      db.lostConcern.updateMany({ where, data: { mailedTo: { push: staffId } } }),
  };
}

/** Emails each member of the care team once while the concern is unseen. Throws until all have it. */
export async function mailConcern(
  operator: Operator,
  mailer: Mailer,
  { playSessionId, lostFor }: JobData["concern-mail"],
): Promise<void> {
  const { db } = backendOf(operator);
  const concern = await (lostFor
    ? unseenAndLost(db, { learnerId: lostFor, playSessionId })
    : unseenInPlay(db, playSessionId));
  if (!concern) return;

  const { learnerId, path, mailedTo, noteMailed } = concern;
  const waiting = await db.careTeamMember.findMany({
    where: {
      learnerId,
      staff: { id: { notIn: mailedTo }, isClinician: true, deactivatedAt: null },
    },
    select: { staff: { select: { id: true, name: true, email: true } } },
  });
  let allSent = waiting.length + mailedTo.length > 0;
  for (const { staff } of waiting) {
    const message = letterTo(staff, SUBJECT, TEXT, mailer.origin + path);
    if (await mailer.send(message)) await noteMailed(staff.id);
    else allSent = false;
  }
  if (!allSent) throw new Error("Not all of the care team could be emailed about a concern");
}
