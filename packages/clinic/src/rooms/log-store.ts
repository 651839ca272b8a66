import { MATCH_VERSION } from "@playpath/game-core/cards";
import {
  foldTick,
  openLog,
  type RoomEntry,
  type RoomLog,
  type RoomSetup,
} from "@playpath/game-core/cards/online";
import { backendOf, type Operator } from "../auth/actor";
import { notFound } from "../base/refusal";
import { fromJson } from "../base/rows";
import { recordOnlineResults, settleRatings } from "../club/saves";
import { recordGroupPlay } from "./group-play";
import { OPEN_ROOMS } from "./rooms";

export interface Position {
  readonly roomId: string;
  readonly seq: number;
}

interface Tick extends Position {
  readonly entries: readonly RoomEntry[];
}

/** Folds a room from its first tick. */
export async function loadRoom(operator: Operator, roomId: string): Promise<RoomLog> {
  const room = await backendOf(operator).db.room.findFirst({
    where: { id: roomId, version: MATCH_VERSION },
    include: { ticks: { orderBy: { seq: "asc" } } },
  });
  if (!room) throw notFound("Room");
  return room.ticks.reduce(
    (log, { entries }) => foldTick(log, fromJson<RoomEntry[]>(entries)),
    openLog(fromJson<RoomSetup>(room.setup)),
  );
}

/**
 * Saves one tick of many rooms in one statement, and gives the rooms whose tick was saved. The
 * others' logs had moved on. Rows go in order of id, since two nodes would otherwise deadlock.
 */
export async function appendTicks(operator: Operator, ticks: readonly Tick[]) {
  const saved = await backendOf(operator).express.query<{ roomId: string }>(
    `INSERT INTO "RoomTick" ("roomId", seq, entries)
    SELECT "roomId", seq, entries
    FROM jsonb_to_recordset($1::jsonb) AS tick ("roomId" uuid, seq int, entries jsonb)
    ORDER BY "roomId"
    ON CONFLICT DO NOTHING
    RETURNING "roomId"`,
    JSON.stringify(ticks),
  );
  return new Set(saved.map(({ roomId }) => roomId));
}

/** The ticks that these rooms have had since, in order. */
export const newerTicks = (operator: Operator, seen: readonly Position[]) =>
  backendOf(operator).express.query<Tick>(
    `SELECT tick."roomId", tick.seq, tick.entries
    FROM jsonb_to_recordset($1::jsonb) AS seen ("roomId" uuid, seq int)
    JOIN "RoomTick" tick ON tick."roomId" = seen."roomId" AND tick.seq > seen.seq
    ORDER BY tick.seq`,
    JSON.stringify(seen),
  );

/** The rooms that a restarted service must take up again. */
export async function openRoomIds(operator: Operator): Promise<string[]> {
  const rooms = await backendOf(operator).db.room.findMany({
    where: OPEN_ROOMS,
    select: { id: true },
  });
  return rooms.map(({ id }) => id);
}

/**
 * Notes that these rooms were being run, which a quiet log does not show, and which seats were taken.
 * A row that another node or an erasure has locked is passed over, so that nothing can deadlock.
 */
export async function markRunning(
  operator: Operator,
  rooms: readonly { roomId: string; present: readonly number[] }[],
  at: Date,
): Promise<void> {
  await backendOf(operator).express.query(
    `UPDATE "Room" SET "ranAt" = greatest("ranAt", free.at), present = free.present
    FROM (
      SELECT room.id, mark.at, mark.present
      FROM jsonb_to_recordset($1::jsonb) AS mark ("roomId" uuid, at timestamptz, present int[])
      JOIN "Room" room ON room.id = mark."roomId"
      FOR NO KEY UPDATE OF room SKIP LOCKED
    ) free
    WHERE "Room".id = free.id`,
    JSON.stringify(rooms.map((room) => ({ ...room, at }))),
  );
}

/** When each of these rooms was last marked as running, if it ever was. */
export async function lastRunning(operator: Operator, roomIds: readonly string[]) {
  const rooms = await backendOf(operator).db.room.findMany({
    where: { id: { in: [...roomIds] } },
    select: { id: true, ranAt: true },
  });
  return new Map(rooms.flatMap(({ id, ranAt }) => (ranAt ? [[id, +ranAt] as const] : [])));
}

/**
 * Writes all that follows from a room's log so far. It is called again after every failure and
 * restart, so each part must do nothing the second time. `since` of the events have been settled.
 */
export async function settleRoom(
  operator: Operator,
  roomId: string,
  log: RoomLog,
  since = 0,
): Promise<void> {
  const { db, now } = backendOf(operator);
  const { setup, result, closed } = log.state;
  if (setup.kind === "ranked" && result) await settleRatings(operator, roomId, result);
  if (setup.kind === "group") await recordGroupPlay(operator, roomId, log, since);
  else await recordOnlineResults(operator, roomId, setup.kind, log.events.slice(since));
  if (closed) {
    await db.room.updateMany({
      where: { id: roomId, closedAt: null },
      data: { closedAt: now(), code: null },
    });
  }
}
