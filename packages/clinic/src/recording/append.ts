import type { Learner, Transaction } from "@playpath/db";
import { canonicalJson } from "@playpath/game-core";
import { columnsOf } from "../base/sql";
import { deriveProgress } from "../outcomes/goals/progress";
import { admitPlaySession } from "./admission";
import { noteQuarantinedConcern, raiseConcern } from "./concerns";
import type { Delivery } from "./delivery";
import { quarantine, type Rejected } from "./quarantine";
import { type EventContent, summariseEvents, summaryColumns } from "./summaries";
import { type ValidEvent, validateEvent } from "./validation";

export interface Receipt {
  readonly stored: number;
  readonly repeated: number;
  readonly quarantined: number;
}

const contentOf = ({ kind, version, payload, detail }: EventContent) =>
  canonicalJson({ kind, version, payload, detail });

/** The events go as one JSON value, which costs a fraction of what `createMany` does for each row. */
function store(
  tx: Transaction,
  playSessionId: string,
  events: readonly ValidEvent[],
  columns: ReturnType<typeof summaryColumns>,
  receivedAt: Date,
) {
  const inUtc = events.map((event) => ({ ...event, deviceTime: new Date(event.deviceTime) }));
  const names = columnsOf(columns);
  return tx.$executeRaw`
    WITH inserted AS (
      INSERT INTO "Event"
        ("playSessionId", seq, kind, version, "deviceTime", payload, detail, inputs, "receivedAt")
      SELECT ${playSessionId}::uuid, (event ->> 'seq')::int, event ->> 'kind',
        (event ->> 'version')::int, (event ->> 'deviceTime')::timestamptz,
        event -> 'payload', event -> 'detail', event -> 'inputs', ${receivedAt}::timestamptz
      FROM jsonb_array_elements(${JSON.stringify(inUtc)}::jsonb) AS event)
    UPDATE "PlaySession" SET (${names}) = (
      SELECT ${names} FROM jsonb_populate_record(NULL::"PlaySession", ${JSON.stringify(columns)}::jsonb))
    WHERE id = ${playSessionId}::uuid`;
}

/**
 * Accounts for every event in an upload: it is stored, known already, or quarantined. The caller
 * holds the learner's lock, and commits before it acknowledges.
 */
export async function appendUpload(
  tx: Transaction,
  learner: Pick<Learner, "timeZone">,
  delivery: Delivery,
): Promise<Receipt> {
  const { events } = delivery.upload;
  if (events.length === 0) return { stored: 0, repeated: 0, quarantined: 0 };

  const admission = await admitPlaySession(tx, delivery, learner.timeZone);
  if (!admission.ok) {
    const rejected = events.map((event) => ({ event, reason: admission.problem }));
    await quarantine(tx, delivery, rejected);
    await noteQuarantinedConcern(tx, delivery);
    return { stored: 0, repeated: 0, quarantined: events.length };
  }

  const { playSession, assignment, stored } = admission.value;
  const known = new Map<number, EventContent>(stored.map((event) => [event.seq, event]));
  const fresh: ValidEvent[] = [];
  const rejected: Rejected[] = [];
  for (const event of events) {
    const checked = validateEvent(playSession, event);
    const earlier = checked.ok ? known.get(checked.value.seq) : undefined;
    if (!checked.ok) {
      rejected.push({ event, reason: checked.problem });
    } else if (!earlier) {
      known.set(checked.value.seq, checked.value);
      fresh.push(checked.value);
    } else if (contentOf(earlier) !== contentOf(checked.value)) {
      rejected.push({ event, reason: `A different event ${earlier.seq} is already stored` });
    }
  }

  await quarantine(tx, delivery, rejected);
  if (fresh.length > 0) {
    const columns = summaryColumns(playSession, [...known.values()]);
    await store(tx, playSession.id, fresh, columns, delivery.receivedAt);
    if (columns.concern) {
      const before = summariseEvents(playSession, stored);
      const after = summariseEvents(playSession, [...known.values()]);
      await raiseConcern(tx, playSession.id, { before, after });
    }
    await deriveProgress(tx, assignment, learner);
  }
  const repeated = events.length - fresh.length - rejected.length;
  return { stored: fresh.length, repeated, quarantined: rejected.length };
}
