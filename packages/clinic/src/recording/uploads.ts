import { groupBy } from "@playpath/game-core";
import { backendOf, type DeviceActor, type RevokedDevice, type StaffActor } from "../auth/actor";
import { changeOwnRecord, changeRecord, readRecord } from "../auth/learner-scope";
import { Refusal } from "../base/refusal";
import { lostConcernsOf } from "../play/lost-concerns";
import { appendUpload, type Receipt } from "./append";
import { requireLostLearner } from "./before-restore";
import { safetyEventsIn } from "./concerns";
import { type UploadInput, uploadInput } from "./inputs";
import { setAside } from "./quarantine";

const QUARANTINE_SHOWN = 50;
/** Each event that is set aside is kept with a copy of it. A real one is a few kilobytes. */
const HEADER_BYTES = 100_000;

/** Resolves only once every event is committed somewhere, which acknowledges the whole upload. */
export async function recordUpload(device: DeviceActor | RevokedDevice, upload: UploadInput) {
  if (JSON.stringify([upload.playSession, upload.sentAt, upload.contact]).length > HEADER_BYTES) {
    throw new Refusal(
      "invalid",
      `A play session's header can be at most ${HEADER_BYTES / 1000} KB.`,
    );
  }
  const { learnerId } = device;
  const delivery = { actor: device, learnerId, upload, receivedAt: backendOf(device).now() };
  const { playedAs = learnerId } = upload;
  const held = device.kind === "revoked_device" || playedAs !== learnerId;
  const action = held ? "events.held" : "events.uploaded";

  return backendOf(device).inUploadTurn(() =>
    changeOwnRecord(device, action, async (tx, learner): Promise<Receipt & { held: number }> => {
      if (!held) return { held: 0, ...(await appendUpload(tx, learner, delivery)) };
      if (playedAs !== learnerId) await requireLostLearner(tx, delivery, playedAs);
      const data = upload.events.map((event) => setAside(delivery, event));
      await tx.heldEvent.createMany({ data, skipDuplicates: true });
      // A fall cannot wait for a decision on the rest.
      const urgent = { ...upload, events: safetyEventsIn(upload) };
      await appendUpload(tx, learner, { ...delivery, upload: urgent });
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
export const settleHeldEvents = (actor: StaffActor, learnerId: string, accepted: boolean) =>
  changeRecord(
    actor,
    { learnerId },
    `events.${accepted ? "accepted" : "declined"}`,
    async (tx, learner) => {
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
    },
  );
