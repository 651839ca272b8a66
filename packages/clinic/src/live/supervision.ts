import type { CommandEvent, StopReason } from "@playpath/game-core";
import { backendOf, type StaffActor } from "../auth/actor";
import { audit, staffNamesOf } from "../auth/audit";
import { learnersOf, readRecord } from "../auth/learner-scope";
import { notFound } from "../base/refusal";
import { eventOf } from "../base/stored-json";
import { openPlayed } from "../learners/own-content/private-releases";
import { contentInPlay, type Playing } from "../play/content-in-play";
import { isStopped } from "../play/distress";

/** Of these learners, the ones whom the clinician may watch. Each is audited. */
export async function beginWatching(actor: StaffActor, learnerIds: readonly string[]) {
  const where = { ...learnersOf(actor), id: { in: [...learnerIds] } };
  return backendOf(actor).db.$transaction(async (tx) => {
    const learners = await tx.learner.findMany({ where, select: { id: true } });
    for (const { id } of learners) {
      await audit(tx, actor, { action: "live.watched", learnerId: id, subjectId: id });
    }
    return learners.map(({ id }) => id);
  });
}

/** Audits a command, whether or not it goes on to arrive. */
export async function admitCommand(actor: StaffActor, learnerId: string, commandId: string) {
  const { db } = backendOf(actor);
  const learner = await db.learner.findFirst({ where: { ...learnersOf(actor), id: learnerId } });
  if (!learner) throw notFound("Learner");
  await audit(db, actor, { action: "live.commanded", learnerId, subjectId: commandId });
}

/** What the server knows of a learner whose device may have fallen silent. Like presence, it is polled. */
export async function readLiveStatus(
  actor: StaffActor,
  { learnerId, playSessionId }: { learnerId: string; playSessionId: string | null },
) {
  const { db } = backendOf(actor);
  const learner = await db.learner.findFirst({
    where: { ...learnersOf(actor), id: learnerId },
    select: {
      _count: { select: { devices: { where: { link: { revokedAt: null } } } } },
      playSessions: {
        where: { id: { in: playSessionId ? [playSessionId] : [] } },
        select: { stopReason: true },
      },
    },
  });
  if (!learner) throw notFound("Learner");
  return {
    stopped: await isStopped(db, learnerId),
    linked: learner._count.devices > 0,
    ending: (learner.playSessions[0]?.stopReason ?? null) as StopReason | null,
  };
}

interface InPlay extends Playing {
  readonly learnerId: string;
  readonly releases: readonly string[];
}

/** The content that a device is playing from, loaded as it loaded it. */
export const readLiveContent = (actor: StaffActor, inPlay: InPlay) =>
  readRecord(actor, { learnerId: inPlay.learnerId }, "live.content_read", async (tx) => {
    const manifest = inPlay.releases.map((checksum) => ({ checksum }));
    const releases = await openPlayed(tx, actor, inPlay.learnerId, manifest);
    const content = contentInPlay(inPlay, releases);
    if (!content) throw notFound("The content in play");
    return content;
  });

export type LiveContent = Awaited<ReturnType<typeof readLiveContent>>;

/** What supervising clinicians did in one play session, in order. */
export const readOverrides = (actor: StaffActor, playSessionId: string) =>
  readRecord(actor, { playSessionId }, "overrides.read", async (tx, learner) => {
    const play = await tx.playSession.findUniqueOrThrow({
      where: { id: playSessionId },
      select: { startedAt: true, deviceStartedAt: true },
    });
    const offsetMs = +play.startedAt - +play.deviceStartedAt;
    const rows = await tx.event.findMany({
      where: { playSessionId, kind: "command" },
      orderBy: { seq: "asc" },
      omit: { inputs: true },
    });
    const staff = await staffNamesOf(tx, actor);
    const nameOf = (staffId: string) => staff.find(({ id }) => id === staffId)?.name ?? null;
    const obeyed = rows.map((row) => {
      const { payload, detail } = eventOf<CommandEvent>(row);
      return {
        id: payload.id,
        at: new Date(+row.deviceTime + offsetMs).toISOString(),
        order: payload.order,
        trial: payload.trial,
        before: detail.before,
        by: nameOf(payload.by),
      };
    });
    if (obeyed.some(({ order }) => order.name === "distress")) return obeyed;
    // The device was out of touch, or the game had ended.
    const unheard = await tx.distressStop.findMany({
      where: { learnerId: learner.id, playSessionId },
    });
    return obeyed.concat(
      unheard.map(({ id, stoppedAt, stoppedBy }) => ({
        id,
        at: stoppedAt.toISOString(),
        order: { name: "distress", chosen: [] },
        trial: null,
        before: null,
        by: nameOf(stoppedBy),
      })),
    );
  });
