import { freeBytes, type Prisma, type Transaction } from "@playpath/db";
import { DAY_MS } from "@playpath/game-core";
import {
  type Backend,
  backendOf,
  type Operator,
  requireAdmin,
  type StaffActor,
} from "../auth/actor";
import { Refusal } from "../base/refusal";

// The database counts what the Club stores, by triggers, so the count commits with what it counts.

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
async function gatherUsage({ db }: Backend): Promise<void> {
  await db.$executeRaw`
    WITH gathered AS (
      DELETE FROM "ClubUsage" WHERE backend IN (
        SELECT backend FROM "ClubUsage" WHERE backend <> pg_backend_pid() FOR UPDATE SKIP LOCKED)
      RETURNING bytes)
    SELECT add_club_bytes(sum(bytes)::bigint) FROM gathered`;
}

/** Days without a visit, by what a player has to lose. Their device keeps its own results. */
const KEPT_DAYS = { nothingSaved: 30, guest: 180, codeOrRating: 3 * 365 } as const;
const TOURNAMENT_DAYS = 7;
/** The rest wait for the next run. */
const MOST_PLAYERS = 2_000;

const UNDER_WAY = ["open", "running"];

function idlePlayers(now: Date): Prisma.PlayerWhereInput {
  const unseenFor = (days: number) => ({ seenAt: { lt: new Date(+now - days * DAY_MS) } });
  const guest = { recoveryCodes: { none: {} }, rankedMatches: 0 };
  const nothingSaved = { ...guest, results: { none: {} }, dailyAttempts: { none: {} } };
  return {
    tournaments: { none: { tournament: { status: { in: UNDER_WAY } } } },
    OR: [
      { ...nothingSaved, ...unseenFor(KEPT_DAYS.nothingSaved) },
      { ...guest, ...unseenFor(KEPT_DAYS.guest) },
      unseenFor(KEPT_DAYS.codeOrRating),
    ],
  };
}

/** One at a time, so that a long save holds up nobody, and only if they have still not come back. */
async function deleteIdlePlayers({ db, now }: Backend): Promise<void> {
  const where = idlePlayers(now());
  const idle = await db.player.findMany({ where, select: { id: true }, take: MOST_PLAYERS });
  for (const { id } of idle) await db.player.deleteMany({ where: { id, ...where } });
}

/** Safe to repeat, and on several nodes at once. */
export async function tidyClub(operator: Operator): Promise<void> {
  const backend = backendOf(operator);
  const startsAt = { lt: new Date(+backend.now() - TOURNAMENT_DAYS * DAY_MS) };
  // Their rooms then go as any others do.
  await backend.db.tournament.deleteMany({ where: { startsAt, status: { notIn: UNDER_WAY } } });
  await deleteIdlePlayers(backend);
  await gatherUsage(backend);
}
