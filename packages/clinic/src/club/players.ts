import { randomBytes } from "node:crypto";
import { playerName } from "@playpath/game-core/club";
import { BACKEND, type Backend, backendOf, type PlayerActor, type Visitor } from "../auth/actor";
import { networkOf } from "./network";
import { requireSpace } from "./storage";

const DAY_MS = 24 * 60 * 60_000;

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
