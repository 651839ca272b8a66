import { type RoundResult, ratingAfter } from "@playpath/game-core/cards/online";
import { backendOf, idOf, type Operator } from "../auth/actor";

/** Moves both ratings once, however often it is called. A match that nobody stayed for moves none. */
export async function settleRatings(operator: Operator, roomId: string, result: RoundResult) {
  const { placings, reason } = result;
  if (reason === "no_show" || placings.every(({ forfeited }) => forfeited)) return;
  const ids = placings.map(({ who }) => idOf(who));

  await backendOf(operator).db.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT FROM "Player" WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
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
