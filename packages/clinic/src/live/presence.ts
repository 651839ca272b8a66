import { backendOf, type Operator, type StaffActor } from "../auth/actor";
import { learnersOf } from "../auth/learner-scope";
import { activityKeyOf } from "../base/activities";
import { fromJson } from "../base/stored-json";
import { describeLearner } from "../learners/description";
import { NEWEST_FIRST } from "../play/play-sessions";
import { inGroupsNow } from "../rooms/groups";

export const PRESENCE_INTERVAL_MS = 2_000;

/** A row that has missed this many rounds belongs to a realtime node that has died. */
const ROUNDS_UNTIL_STALE = 4;

const staleBefore = (now: Date) =>
  new Date(now.getTime() - ROUNDS_UNTIL_STALE * PRESENCE_INTERVAL_MS);

export interface PlayingDevice {
  readonly deviceId: string;
  readonly assignmentId: string;
}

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
