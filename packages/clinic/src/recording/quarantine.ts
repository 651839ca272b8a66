import type { Transaction } from "@playpath/db";
import { digestOf } from "../base/stored-json";
import type { Delivery } from "./delivery";

const MAX_REASON_LENGTH = 500;

export interface Rejected {
  readonly event: unknown;
  readonly reason: string;
}

/** One event as an upload of its own, with a digest that a repeat of it would share. */
export function setAside({ learnerId, upload, receivedAt }: Delivery, event: unknown) {
  const { playSession, sentAt, contact } = upload;
  return {
    learnerId,
    receivedAt,
    digest: digestOf({ playSession, event }),
    raw: JSON.stringify({ playSession, events: [event], sentAt, contact }),
  };
}

export async function quarantine(tx: Transaction, delivery: Delivery, events: readonly Rejected[]) {
  if (events.length === 0) return;
  await tx.quarantinedEvent.createMany({
    data: events.map(({ event, reason }) => ({
      ...setAside(delivery, event),
      // A reason can quote the event, and so hold characters that the database would refuse.
      reason: reason.slice(0, MAX_REASON_LENGTH).replace(/[\p{Control}\p{Surrogate}]/gu, "?"),
    })),
    skipDuplicates: true,
  });
}
