import { randomBytes } from "node:crypto";
import type { Transaction } from "@playpath/db";
import { DAY_MS } from "@playpath/game-core";
import { playerName } from "@playpath/game-core/club";
import { BACKEND, type Backend, backendOf, type PlayerActor, type Visitor } from "../auth/actor";
import { notFound } from "../base/refusal";
import { requireSpace } from "./storage";
import { networkOf } from "./traffic";

/** In a quarter of an hour. An address may be a whole school. */
export const NEW_PLAYERS_PER_ADDRESS = 1_000;

/** Also notes the visit, so that the player does not expire. */
export async function findPlayer(
  backend: Backend,
  credential: string,
): Promise<PlayerActor | null> {
  const { db, keys, now } = backend;
  const [player] = await db.$queryRaw<{ id: string; isNewDay: boolean }[]>`
    SELECT id::text, "seenAt" < ${new Date(+now() - DAY_MS)} AS "isNewDay"
    FROM "PlayerDevice" JOIN "Player" ON id = "playerId"
    WHERE "credentialHash" = ${keys.fingerprint(credential)}`;
  if (!player) return null;
  const { id, isNewDay } = player;
  if (isNewDay) await db.player.updateMany({ where: { id }, data: { seenAt: now() } });
  return { kind: "player", id, [BACKEND]: backend };
}

export async function createPlayer(visitor: Visitor, name: string) {
  const { db, keys, now } = backendOf(visitor);
  const credential = randomBytes(32).toString("base64url");
  const device = { credentialHash: keys.fingerprint(credential), createdAt: now() };
  await db.player.create({
    data: { name, createdAt: now(), seenAt: now(), devices: { create: device } },
  });
  return { credential };
}

/**
 * There is no sign-up: a device asks for a player, and keeps the credential. It gives the number
 * of a name, so no text of its own is ever shown to others.
 */
export async function registerPlayer(visitor: Visitor, name: number) {
  const backend = backendOf(visitor);
  await requireSpace(backend, "players");
  await backend.newPlayers(networkOf(visitor.address));
  return createPlayer(visitor, playerName(name));
}

export const readPlayer = (player: PlayerActor) =>
  backendOf(player).db.player.findUniqueOrThrow({
    where: { id: player.id },
    select: { name: true, rating: true, rankedMatches: true },
  });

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
