import type { Transaction } from "@playpath/db";
import { notFound } from "../base/refusal";

/**
 * Holds players until the transaction ends. Says whom each has been merged into, or else is. One
 * who has expired is left out.
 */
export async function lockPlayers(tx: Transaction, ids: readonly string[]) {
  const players = await tx.$queryRaw<{ id: string; mergedIntoId: string | null }[]>`
    SELECT id::text, "mergedIntoId"::text FROM "Player"
    WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
  const heirs: Map<string, string> = new Map();
  for (const { id, mergedIntoId } of players) {
    const heir = mergedIntoId ? (await lockPlayers(tx, [mergedIntoId])).get(mergedIntoId) : id;
    if (heir) heirs.set(id, heir);
  }
  return heirs;
}

export async function lockPlayer(tx: Transaction, id: string): Promise<string> {
  const heir = (await lockPlayers(tx, [id])).get(id);
  if (!heir) throw notFound("Player");
  return heir;
}
