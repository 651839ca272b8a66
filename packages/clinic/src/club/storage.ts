// The database counts what the Club stores, by triggers, so the count commits with what it counts.
import { freeBytes, type Transaction } from "@playpath/db";
import {
  type Backend,
  backendOf,
  type Operator,
  requireAdmin,
  type StaffActor,
} from "../auth/actor";
import { Refusal } from "../base/refusal";

/**
 * How much of the ceiling each kind of growth may fill. After new play has stopped, a player can
 * still reach their save from another device, and matches under way can finish.
 */
const SHARES = { play: 0.9, players: 0.95, underWay: 1 } as const;
export type Growth = keyof typeof SHARES;

/** What each kind of growth must leave free on the disk, for the clinic. */
const SPARE_BYTES: Record<Growth, number> = { play: 1e9, players: 1e9, underWay: 0.9e9 };

export const NO_SPACE = "The Club's storage on this server is full.";

export const noSpace = () => new Refusal("no_space", NO_SPACE);

export async function clubSpace({ db, club }: Backend, tx: Transaction = db) {
  const [usage] = await tx.$queryRaw<{ bytes: number | null }[]>`
    SELECT sum(bytes)::float8 AS bytes FROM "ClubUsage"`;
  const usedBytes = usage?.bytes ?? 0;
  const free = club.folder ? await freeBytes(club.folder) : Number.POSITIVE_INFINITY;
  return {
    usedBytes,
    ceilingBytes: club.bytes,
    isDiskLow: free < SPARE_BYTES.play,
    allows: (growth: Growth) =>
      usedBytes < club.bytes * SHARES[growth] && free >= SPARE_BYTES[growth],
  };
}

export async function requireSpace(backend: Backend, growth: Growth, tx?: Transaction) {
  if (!(await clubSpace(backend, tx)).allows(growth)) throw noSpace();
}

export const readClubSpace = (operator: Operator) => clubSpace(backendOf(operator));

export async function readClubStorage(admin: StaffActor) {
  requireAdmin(admin);
  const backend = backendOf(admin);
  const { allows, ...figures } = await clubSpace(backend);
  const players = await backend.db.player.count({ where: { mergedIntoId: null } });
  return { ...figures, players, isFull: !allows("play") };
}

/** Gathers the rows that connections have left into one. Those in use are passed over. */
export async function gatherUsage({ db }: Backend): Promise<void> {
  await db.$executeRaw`
    WITH gathered AS (
      DELETE FROM "ClubUsage" WHERE backend IN (
        SELECT backend FROM "ClubUsage" WHERE backend <> pg_backend_pid() FOR UPDATE SKIP LOCKED)
      RETURNING bytes)
    SELECT add_club_bytes(sum(bytes)::bigint) FROM gathered`;
}
