import type { Transaction } from "@playpath/db";
import { MATCH_VERSION } from "@playpath/game-core/cards";
import {
  PAIRED_RULES,
  pairedSetup,
  type Queue,
  type RoomKind,
  type UnfinishedMatch,
} from "@playpath/game-core/cards/online";
import { backendOf, type Operator, type PlayerActor } from "../auth/actor";
import { lockRows } from "../base/sql";
import { createRoom } from "./rooms";

const UNFINISHED = {
  closedAt: null,
  version: MATCH_VERSION,
  kind: { in: Object.keys(PAIRED_RULES) },
};

async function unfinishedOf(db: Transaction, playerId: string): Promise<UnfinishedMatch | null> {
  const room = await db.room.findFirst({
    where: { ...UNFINISHED, guests: { has: `player:${playerId}` } },
    orderBy: { openedAt: "asc" },
    select: { id: true, kind: true },
  });
  return room && { roomId: room.id, kind: room.kind as RoomKind };
}

/** The quick, ranked or tournament match that this player is in or is awaited at. */
export const findPairedMatch = (player: PlayerActor) =>
  unfinishedOf(backendOf(player).db, player.id);

/** For those of these players who have such a match, its room. */
export async function pairedRoomsOf(operator: Operator, playerIds: readonly string[]) {
  const ids = new Map(playerIds.map((id) => [`player:${id}`, id]));
  const rooms = await backendOf(operator).db.room.findMany({
    where: { ...UNFINISHED, guests: { hasSome: [...ids.keys()] } },
    orderBy: { openedAt: "desc" },
    select: { id: true, guests: true },
  });
  return new Map(
    rooms.flatMap((room) =>
      room.guests.flatMap((who) => ids.get(who) ?? []).map((id) => [id, room.id] as const),
    ),
  );
}

/**
 * Opens a match for two, and gives the room that each should go to. If one has a match already,
 * perhaps from another node, none is opened: they get that room, and the other gets null.
 */
export function pairPlayers(operator: Operator, queue: Queue, ids: readonly [string, string]) {
  const { db, now } = backendOf(operator);
  return db.$transaction(async (tx): Promise<(string | null)[]> => {
    await lockRows(tx, "Player", ids);
    const busy = [await unfinishedOf(tx, ids[0]), await unfinishedOf(tx, ids[1])];
    const players = await tx.player.findMany({ where: { id: { in: [...ids] } } });
    if (players.length < 2 || busy.some(Boolean)) return busy.map((one) => one?.roomId ?? null);

    const contenders = players.map(({ id, name, rating }) => ({ playerId: id, name, rating }));
    const { id } = await createRoom(tx, pairedSetup(queue, contenders, now().getTime()));
    return [id, id];
  });
}

export const readRatingChange = (player: PlayerActor, roomId: string) =>
  backendOf(player).db.ratingChange.findUnique({
    where: { roomId_playerId: { roomId, playerId: player.id } },
    select: { before: true, after: true },
  });
