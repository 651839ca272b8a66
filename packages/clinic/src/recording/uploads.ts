import type { Learner, Transaction } from "@playpath/db";
import { groupBy, isSameJson } from "@playpath/game-core";
import { backendOf, type DeviceActor, type RevokedDevice, type StaffActor } from "../auth/actor";
import { changeOwnRecord, changeRecord, readRecord } from "../auth/learner-scope";
import { invalid } from "../base/refusal";
import { columnsOf, eventOf } from "../base/rows";
import { deriveProgress } from "../outcomes/goals/derive";
import { lostConcernsOf } from "../play/holds";
import { admitPlaySession, requireLostLearner } from "./admission";
import { noteQuarantinedConcern, raiseConcern, safetyEventsIn } from "./concerns";
import {
  type EventContent,
  quarantine,
  type ReceivedUpload,
  type Rejected,
  setAside,
  summariseEvents,
  summaryColumns,
  type ValidEvent,
  validateEvent,
} from "./events";
import { type UploadInput, uploadInput } from "./inputs";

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
async function appendUpload(
  tx: Transaction,
  learner: Pick<Learner, "timeZone">,
  received: ReceivedUpload,
) {
  const { events } = received.upload;
  if (events.length === 0) return { stored: 0, repeated: 0, quarantined: 0 };

  const admission = await admitPlaySession(tx, received, learner.timeZone);
  if (!admission.ok) {
    const rejected = events.map((event) => ({ event, reason: admission.problem }));
    await quarantine(tx, received, rejected);
    await noteQuarantinedConcern(tx, received);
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
    } else if (!isSameJson(eventOf(earlier), eventOf(checked.value))) {
      rejected.push({ event, reason: `A different event ${earlier.seq} is already stored` });
    }
  }

  await quarantine(tx, received, rejected);
  if (fresh.length > 0) {
    const columns = summaryColumns(playSession, [...known.values()]);
    await store(tx, playSession.id, fresh, columns, received.receivedAt);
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

const QUARANTINE_SHOWN = 50;
/** Each event that is set aside is kept with a copy of it. A real one is a few kilobytes. */
const HEADER_BYTES = 100_000;

/** Resolves only once every event is committed somewhere, which acknowledges the whole upload. */
export async function recordUpload(device: DeviceActor | RevokedDevice, upload: UploadInput) {
  if (JSON.stringify([upload.playSession, upload.sentAt, upload.contact]).length > HEADER_BYTES) {
    throw invalid(`A play session's header can be at most ${HEADER_BYTES / 1000} KB.`);
  }
  const { learnerId } = device;
  const received = { actor: device, learnerId, upload, receivedAt: backendOf(device).now() };
  const { playedAs = learnerId } = upload;
  const held = device.kind === "revoked_device" || playedAs !== learnerId;
  const action = held ? "events.held" : "events.uploaded";

  return backendOf(device).inUploadTurn(() =>
    changeOwnRecord(device, action, async (tx, learner) => {
      if (!held) return { held: 0, ...(await appendUpload(tx, learner, received)) };
      if (playedAs !== learnerId) await requireLostLearner(tx, received, playedAs);
      const data = upload.events.map((event) => setAside(received, event));
      await tx.heldEvent.createMany({ data, skipDuplicates: true });
      // A fall cannot wait for a decision on the rest.
      const urgent = { ...upload, events: safetyEventsIn(upload) };
      await appendUpload(tx, learner, { ...received, upload: urgent });
      return { stored: 0, repeated: 0, quarantined: 0, held: data.length };
    }),
  );
}

/** What has arrived from this learner's devices but is not in their record. */
export const readSetAside = (actor: StaffActor, learnerId: string) =>
  readRecord(actor, { learnerId }, "events.set_aside_read", async (tx) => {
    const held = await tx.heldEvent.aggregate({
      where: { learnerId, accepted: null },
      _count: true,
      _max: { receivedAt: true },
    });
    const undismissed = { learnerId, dismissedAt: null };
    const quarantined = await tx.quarantinedEvent.findMany({
      where: undismissed,
      orderBy: { receivedAt: "desc" },
      take: QUARANTINE_SHOWN,
    });
    return {
      lostConcerns: await lostConcernsOf(tx, { id: learnerId }),
      held: { events: held._count, lastReceivedAt: held._max.receivedAt?.toISOString() ?? null },
      quarantined: {
        events: await tx.quarantinedEvent.count({ where: undismissed }),
        latest: quarantined.map(({ id, reason, raw, receivedAt }) => ({
          id,
          reason,
          raw,
          receivedAt: receivedAt.toISOString(),
        })),
      },
    };
  });

/** Ends the notice of what had been quarantined by `through`. The events themselves are kept. */
export const dismissQuarantined = (actor: StaffActor, learnerId: string, through: string) =>
  changeRecord(actor, { learnerId }, "events.quarantine_dismissed", async (tx) => {
    await tx.quarantinedEvent.updateMany({
      where: { learnerId, dismissedAt: null, receivedAt: { lte: new Date(through) } },
      data: { dismissedAt: backendOf(actor).now() },
    });
  });

/** Accepts into the record, or declines, all that revoked links have sent. Neither deletes it. */
export function settleHeldEvents(actor: StaffActor, learnerId: string, accepted: boolean) {
  const action = accepted ? "events.accepted" : "events.declined";
  return changeRecord(actor, { learnerId }, action, async (tx, learner) => {
    const where = { learnerId, accepted: null };
    const rows = accepted
      ? await tx.heldEvent.findMany({ where, orderBy: { receivedAt: "asc" } })
      : [];
    const singles = rows.map((row) => ({ ...row, ...uploadInput.parse(JSON.parse(row.raw)) }));
    const uploads = groupBy(singles, ({ playSession, sentAt, contact, receivedAt }) => ({
      playSession,
      sentAt,
      contact,
      receivedAt,
    }));
    for (const { key, items } of uploads) {
      const upload = { ...key, events: items.flatMap((item) => item.events) };
      await appendUpload(tx, learner, { actor, learnerId, upload, receivedAt: key.receivedAt });
    }
    await tx.heldEvent.updateMany({ where, data: { accepted } });
  });
}
