import type { Transaction } from "@playpath/db";
import { notFound } from "../refusal";

/** Holds a player until the transaction ends. Gives the id of whoever they have been merged into. */
export async function lockPlayer(tx: Transaction, id: string): Promise<string> {
  const [player] = await tx.$queryRaw<{ mergedIntoId: string | null }[]>`
    SELECT "mergedIntoId"::text FROM "Player" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  if (!player) throw notFound("Player");
  return player.mergedIntoId ? lockPlayer(tx, player.mergedIntoId) : id;
}
