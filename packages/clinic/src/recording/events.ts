import type { PlaySession, Transaction } from "@playpath/db";
import type { Result } from "@playpath/game-core";
import { ACTIVITY_KEYS, envelopeSchema } from "@playpath/game-core/schemas";
import type { z } from "zod";
import { backendOf, type ClinicActor, type Operator } from "../auth/actor";
import { asJson, contractOf, digestOf } from "../base/rows";
import { describeIssues } from "../base/schemas";
import type { UploadInput } from "./inputs";

export interface ReceivedUpload {
  readonly actor: ClinicActor;
  readonly learnerId: string;
  readonly upload: UploadInput;
  readonly receivedAt: Date;
}

export type Admitted = Pick<PlaySession, "id" | "activity" | "seed">;

export type ValidEvent = z.infer<typeof envelopeSchema>;

/** Checks an uploaded event against the schema of its own kind and version. */
export function validateEvent(playSession: Admitted, raw: unknown): Result<ValidEvent, string> {
  const contract = contractOf(playSession);
  const invalid = (error: z.ZodError) =>
    ({ ok: false, problem: describeIssues(error).join("; ") }) as const;

  const envelope = envelopeSchema.safeParse(raw);
  if (!envelope.success) return invalid(envelope.error);
  const event = contract.event.safeParse(raw);
  if (!event.success) return invalid(event.error);
  for (const [index, input] of envelope.data.inputs.entries()) {
    const { error } = contract.input.safeParse(input);
    if (error) return { ok: false, problem: `Input ${index}: ${invalid(error).problem}` };
  }

  const belongs =
    envelope.data.playSessionId === playSession.id && contract.belongsTo(event.data, playSession);
  return belongs
    ? { ok: true, value: envelope.data }
    : { ok: false, problem: "The event names another play session" };
}

const MAX_REASON_LENGTH = 500;

export interface Rejected {
  readonly event: unknown;
  readonly reason: string;
}

/** One event as an upload of its own, with a digest that a repeat of it would share. */
export function setAside({ learnerId, upload, receivedAt }: ReceivedUpload, event: unknown) {
  const { playSession, sentAt, contact } = upload;
  return {
    learnerId,
    receivedAt,
    digest: digestOf({ playSession, event }),
    raw: JSON.stringify({ playSession, events: [event], sentAt, contact }),
  };
}

export async function quarantine(
  tx: Transaction,
  received: ReceivedUpload,
  events: readonly Rejected[],
) {
  if (events.length === 0) return;
  await tx.quarantinedEvent.createMany({
    data: events.map(({ event, reason }) => ({
      ...setAside(received, event),
      // A reason can quote the event, and so hold characters that the database would refuse.
      reason: reason.slice(0, MAX_REASON_LENGTH).replace(/[\p{Control}\p{Surrogate}]/gu, "?"),
    })),
    skipDuplicates: true,
  });
}

/** Raise it when a summary gains a figure, and start-up works that out for all earlier play. */
const SUMMARY_VERSION = 3;

const BATCH = 100;

export type EventContent = Pick<ValidEvent, "seq" | "kind" | "version" | "payload" | "detail">;

export const summariseEvents = (
  play: Pick<PlaySession, "activity">,
  events: readonly EventContent[],
) => contractOf(play).rules.summarise(events.toSorted((a, b) => a.seq - b.seq));

/** The columns that follow from all of a play session's events. */
export function summaryColumns(play: Pick<PlaySession, "activity">, events: EventContent[]) {
  const summary = summariseEvents(play, events);
  const lastSeq = events.reduce((last, { seq }) => Math.max(last, seq), -1);
  return {
    summary: asJson(summary),
    summaryVersion: SUMMARY_VERSION,
    stopReason: summary.stopReason,
    concern: summary.concern ?? null,
    missingEvents: lastSeq + 1 - events.length,
  };
}

const OUTDATED = { summaryVersion: { lt: SUMMARY_VERSION }, activity: { in: ACTIVITY_KEYS } };

async function refreshBatch(tx: Transaction): Promise<number> {
  const outdated = await tx.playSession.findMany({
    where: OUTDATED,
    select: { id: true, activity: true, events: { omit: { inputs: true } } },
    take: BATCH,
  });
  for (const play of outdated) {
    // An upload to another node may have brought it up to date, with more events, since.
    const where = { ...OUTDATED, id: play.id };
    await tx.playSession.updateMany({ where, data: summaryColumns(play, play.events) });
  }
  return outdated.length;
}

/** Summarises again, from its events, all play that an earlier release summarised. */
export async function refreshSummaries(operator: Operator): Promise<void> {
  const { db } = backendOf(operator);
  while ((await refreshBatch(db)) === BATCH);
}
