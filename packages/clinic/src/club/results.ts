import type { Transaction } from "@playpath/db";
import type { RoomEvent } from "@playpath/game-core/cards/online";
import { type RoundResult, ratingAfter } from "@playpath/game-core/cards/online";
import { type MatchResult, type OnlineMode, onlineResultsOf } from "@playpath/game-core/club";
import { backendOf, idOf, type Operator } from "../auth/actor";
import { lockRows } from "../base/sql";
import { lockPlayers } from "./players";

export async function countResults(tx: Transaction, playerId: string): Promise<number> {
  const { _max } = await tx.playerResult.aggregate({ where: { playerId }, _max: { seq: true } });
  return _max.seq ?? 0;
}

interface Earned {
  readonly playerId: string;
  readonly result: MatchResult;
}

/**
 * A player's first result with an id stands. They must be locked, so that results become visible
 * in the order of their numbers and a device that is reading on misses none. Gives how many were
 * added, which leaves out those that would take a save past `most`.
 */
export async function insertResults(tx: Transaction, earned: readonly Earned[], most: number) {
  if (earned.length === 0) return 0;
  return tx.$executeRaw`
    WITH fresh AS (
      SELECT DISTINCT ON ("playerId", result ->> 'id') "playerId", result, place
      FROM ROWS FROM (jsonb_to_recordset(${JSON.stringify(earned)}::jsonb) AS ("playerId" uuid, result jsonb))
        WITH ORDINALITY AS given ("playerId", result, place)
      WHERE NOT EXISTS (
        SELECT FROM "PlayerResult" held
        WHERE held."playerId" = given."playerId" AND held."matchId" = given.result ->> 'id')
      ORDER BY "playerId", result ->> 'id', place),
    numbered AS (
      SELECT "playerId", result, row_number() OVER (PARTITION BY "playerId" ORDER BY place)
        + (SELECT coalesce(max(seq), 0) FROM "PlayerResult" held WHERE held."playerId" = fresh."playerId")
        AS seq
      FROM fresh)
    INSERT INTO "PlayerResult" (id, "playerId", "matchId", result, seq)
    SELECT gen_random_uuid(), "playerId", result ->> 'id', result, seq
    FROM numbered WHERE seq <= ${most}`;
}

/** Adds each round that ended to the save of everyone who played it. */
export async function recordOnlineResults(
  operator: Operator,
  roomId: string,
  room: OnlineMode["room"],
  events: readonly RoomEvent[],
): Promise<void> {
  const rounds = events.flatMap((event) => (event.type === "ended" ? event.result : []));
  const results = rounds.flatMap((round) => onlineResultsOf(roomId, room, round));
  if (results.length === 0) return;
  const { db, club } = backendOf(operator);
  await db.$transaction(async (tx) => {
    const heirs = await lockPlayers(
      tx,
      results.map(({ who }) => idOf(who)),
    );
    const earned = results.flatMap(({ who, result }) => {
      const playerId = heirs.get(idOf(who));
      return playerId ? { playerId, result } : [];
    });
    await insertResults(tx, earned, club.saveResults);
  });
}

/** Moves both ratings once, however often it is called. A match that nobody stayed for moves none. */
export async function settleRatings(operator: Operator, roomId: string, result: RoundResult) {
  const { placings, reason } = result;
  if (reason === "no_show" || placings.every(({ forfeited }) => forfeited)) return;
  const ids = placings.map(({ who }) => idOf(who));

  await backendOf(operator).db.$transaction(async (tx) => {
    await lockRows(tx, "Player", ids);
    if ((await tx.ratingChange.count({ where: { roomId } })) > 0) return;
    const players = await tx.player.findMany({ where: { id: { in: ids } } });
    const rankOf = (id: string) => placings[ids.indexOf(id)]?.rank ?? 0;

    for (const player of players) {
      const opponent = players.find((other) => other !== player);
      if (!opponent) continue;
      const score = (1 + Math.sign(rankOf(opponent.id) - rankOf(player.id))) / 2;
      const after = ratingAfter(player, opponent, score);
      const { id: playerId, rating: before } = player;
      await tx.ratingChange.create({ data: { roomId, playerId, before, after } });
      await tx.player.update({
        where: { id: playerId },
        data: { rating: after, rankedMatches: { increment: 1 } },
      });
    }
  });
}
