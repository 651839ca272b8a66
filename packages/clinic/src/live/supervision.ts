import type { Presence } from "@playpath/db";
import type { CommandEvent, StopReason } from "@playpath/game-core";
import { backendOf, type Operator, type StaffActor } from "../auth/actor";
import { audit, readStaffNames } from "../auth/audit";
import { learnersOf, readRecord, requireLearner } from "../auth/learner-scope";
import { notFound } from "../base/refusal";
import { activityKeyOf, eventOf, fromJson } from "../base/rows";
import { describeLearner } from "../learners/description";
import { openPlayed } from "../learners/own-content/photos";
import { contentInPlay, type Playing } from "../play/content-in-play";
import { isStopped } from "../play/holds";
import { NEWEST_FIRST } from "../play/observations";
import { inGroupsNow } from "../rooms/groups";

export const PRESENCE_INTERVAL_MS = 2_000;

/** A row that has missed this many rounds belongs to a realtime node that has died. */
const ROUNDS_UNTIL_STALE = 4;

const staleBefore = (now: Date) =>
  new Date(now.getTime() - ROUNDS_UNTIL_STALE * PRESENCE_INTERVAL_MS);

export type PlayingDevice = Pick<Presence, "deviceId" | "assignmentId">;

/** Of these devices, the ones whose link still works. */
export async function stillLinked(operator: Operator, deviceIds: readonly string[]) {
  const devices = await backendOf(operator).db.device.findMany({
    where: { id: { in: [...deviceIds] }, link: { revokedAt: null } },
    select: { id: true },
  });
  return new Set(devices.map((device) => device.id));
}

/** A device that claims another learner's assignment is passed over. */
export async function writePresence(
  operator: Operator,
  { playing, left }: { playing: readonly PlayingDevice[]; left: readonly PlayingDevice[] },
): Promise<void> {
  const { db, now: clock } = backendOf(operator);
  const now = clock();
  await db.presence.deleteMany({ where: { OR: [...left, { seenAt: { lt: staleBefore(now) } }] } });
  if (playing.length === 0) return;

  await db.$executeRaw`
    INSERT INTO "Presence" ("deviceId", "assignmentId", "since", "seenAt")
    SELECT DISTINCT device.id, assignment.id, ${now}::timestamptz, ${now}::timestamptz
    FROM unnest(
      ${playing.map((row) => row.deviceId)}::uuid[],
      ${playing.map((row) => row.assignmentId)}::uuid[]
    ) AS playing (device_id, assignment_id)
    JOIN "Device" device ON device.id = playing.device_id
    JOIN "Assignment" assignment
      ON assignment.id = playing.assignment_id AND assignment."learnerId" = device."learnerId"
    ORDER BY 1, 2
    ON CONFLICT ("deviceId", "assignmentId") DO UPDATE SET "seenAt" = EXCLUDED."seenAt"`;
}

/** Presence starts afresh after a reconnection, so play may have begun this long before it. */
const LONGEST_PLAY_MS = 60 * 60 * 1000;

export async function playingNow(actor: StaffActor) {
  const { db, now } = backendOf(actor);
  const rows = await db.presence.findMany({
    where: { seenAt: { gte: staleBefore(now()) }, assignment: { learner: learnersOf(actor) } },
    include: { assignment: { include: { learner: true } } },
    orderBy: { since: "asc" },
    distinct: "assignmentId",
  });
  // Prisma would read each assignment's whole history to give the latest of it.
  const lately = await db.playSession.findMany({
    where: {
      OR: rows.map(({ assignmentId, since }) => ({
        assignmentId,
        startedAt: { gt: new Date(since.getTime() - LONGEST_PLAY_MS) },
      })),
    },
    select: { id: true, assignmentId: true, stopReason: true },
    orderBy: NEWEST_FIRST,
  });
  function inProgress(assignmentId: string): string | null {
    const latest = lately.find((play) => play.assignmentId === assignmentId);
    return latest?.stopReason === null ? latest.id : null;
  }
  const alone = rows.map(({ assignment, since }) => ({
    learner: describeLearner(assignment.learner),
    assignmentId: assignment.id,
    group: null,
    activity: activityKeyOf(assignment),
    settings: fromJson<object>(assignment.settings),
    since: since.toISOString(),
    /** Null until the first event has arrived. */
    playSessionId: inProgress(assignment.id),
  }));
  return [...alone, ...(await inGroupsNow(actor, staleBefore(now())))];
}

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
  await requireLearner(db, actor, { learnerId });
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
    const nameOf = await readStaffNames(tx, actor);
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
