import { randomBytes } from "node:crypto";
import { BACKEND, type Backend, backendOf, type PlayerActor, type Visitor } from "../access/actor";

export async function findPlayer(
  backend: Backend,
  credential: string,
): Promise<PlayerActor | null> {
  const device = await backend.db.playerDevice.findUnique({
    where: { credentialHash: backend.keys.fingerprint(credential) },
  });
  return device && { kind: "player", id: device.playerId, [BACKEND]: backend };
}

/** There is no sign-up: a device asks for a player, and keeps the credential. */
export async function createPlayer(visitor: Visitor, name: string) {
  const { db, keys, now } = backendOf(visitor);
  const credential = randomBytes(32).toString("base64url");
  const device = { credentialHash: keys.fingerprint(credential), createdAt: now() };
  await db.player.create({ data: { name, createdAt: now(), devices: { create: device } } });
  return { credential };
}

export const readPlayer = (player: PlayerActor) =>
  backendOf(player).db.player.findUniqueOrThrow({
    where: { id: player.id },
    select: { name: true, rating: true, rankedMatches: true },
  });
