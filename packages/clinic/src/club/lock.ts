import type { Transaction } from "@playpath/db";
import { notFound } from "../refusal";

/** Holds players until the transaction ends. Says whom each has been merged into, or else is. */
export async function lockPlayers(tx: Transaction, ids: readonly string[]) {
  const players = await tx.$queryRaw<{ id: string; mergedIntoId: string | null }[]>`
    SELECT id::text, "mergedIntoId"::text FROM "Player"
    WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
  const heirs = new Map<string, string>();
  for (const { id, mergedIntoId } of players) {
    heirs.set(id, mergedIntoId ? await lockPlayer(tx, mergedIntoId) : id);
  }
  return (id: string): string => {
    const heir = heirs.get(id);
    if (!heir) throw notFound("Player");
    return heir;
  };
}

export const lockPlayer = async (tx: Transaction, id: string): Promise<string> =>
  (await lockPlayers(tx, [id]))(id);
