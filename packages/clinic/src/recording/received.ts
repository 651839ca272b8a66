import type { PlaySession, Transaction } from "@playpath/db";
import type { Result } from "@playpath/game-core";
import { envelopeSchema } from "@playpath/game-core/schemas";
import type { z } from "zod";
import type { ClinicActor } from "../auth/actor";
import { contractOf } from "../base/activities";
import { describeIssues } from "../base/schemas";
import { digestOf } from "../base/stored-json";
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
