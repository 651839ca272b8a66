import type { Transaction } from "@playpath/db";
import { type MatchResult, type OnlineMode, onlineResultsOf } from "@playpath/game-core/set/club";
import type { RoomEvent } from "@playpath/game-core/set/online";
import { backendOf, type Operator } from "../access/actor";
import { idOf } from "../rooms/who";
import { asJson } from "../stored-json";
import { lockPlayer } from "./lock";

export async function countResults(tx: Transaction, playerId: string): Promise<number> {
  const { _max } = await tx.playerResult.aggregate({ where: { playerId }, _max: { seq: true } });
  return _max.seq ?? 0;
}

/**
 * The first result with an id stands. The player must be locked, so that results become visible
 * in the order of their numbers and a device that is reading on misses none.
 */
export async function appendResults(
  tx: Transaction,
  playerId: string,
  results: readonly MatchResult[],
): Promise<void> {
  const where = { playerId, matchId: { in: results.map(({ id }) => id) } };
  const held = await tx.playerResult.findMany({ where, select: { matchId: true } });
  const seen = new Set(held.map(({ matchId }) => matchId));
  const fresh = results.filter(({ id }) => !seen.has(id) && seen.add(id));
  if (fresh.length === 0) return;
  const count = await countResults(tx, playerId);
  await tx.playerResult.createMany({
    data: fresh.map((result, index) => ({
      playerId,
      seq: count + index + 1,
      matchId: result.id,
      result: asJson(result),
    })),
  });
}

/** Adds each round that ended to the save of everyone who played it. */
export async function recordOnlineResults(
  operator: Operator,
  roomId: string,
  room: OnlineMode["room"],
  events: readonly RoomEvent[],
): Promise<void> {
  const rounds = events.flatMap((event) => (event.type === "ended" ? event.result : []));
  for (const { who, result } of rounds.flatMap((round) => onlineResultsOf(roomId, room, round))) {
    await backendOf(operator).db.$transaction(async (tx) =>
      appendResults(tx, await lockPlayer(tx, idOf(who)), [result]),
    );
  }
}
