import { randomBytes } from "node:crypto";
import { playerName } from "@playpath/game-core/set/club";
import { BACKEND, type Backend, backendOf, type PlayerActor, type Visitor } from "../access/actor";

/** In a quarter of an hour. An address may be a whole school. */
export const NEW_PLAYERS_PER_ADDRESS = 1_000;

export async function findPlayer(
  backend: Backend,
  credential: string,
): Promise<PlayerActor | null> {
  const device = await backend.db.playerDevice.findUnique({
    where: { credentialHash: backend.keys.fingerprint(credential) },
  });
  return device && { kind: "player", id: device.playerId, [BACKEND]: backend };
}

export async function createPlayer(visitor: Visitor, name: string) {
  const { db, keys, now } = backendOf(visitor);
  const credential = randomBytes(32).toString("base64url");
  const device = { credentialHash: keys.fingerprint(credential), createdAt: now() };
  await db.player.create({ data: { name, createdAt: now(), devices: { create: device } } });
  return { credential };
}

/**
 * There is no sign-up: a device asks for a player, and keeps the credential. It gives the number
 * of a name, so no text of its own is ever shown to others.
 */
export async function registerPlayer(visitor: Visitor, name: number) {
  await backendOf(visitor).newPlayers(visitor.address);
  return createPlayer(visitor, playerName(name));
}

export const readPlayer = (player: PlayerActor) =>
  backendOf(player).db.player.findUniqueOrThrow({
    where: { id: player.id },
    select: { name: true, rating: true, rankedMatches: true },
  });
