import type { Prisma } from "@playpath/db";
import { DAY_MS } from "@playpath/game-core";
import { type Backend, backendOf, type Operator } from "../auth/actor";
import { gatherUsage } from "./storage";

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

/** Their rooms then go as any others do. */
async function deleteOldTournaments({ db, now }: Backend): Promise<void> {
  const startsAt = { lt: new Date(+now() - TOURNAMENT_DAYS * DAY_MS) };
  await db.tournament.deleteMany({ where: { startsAt, status: { notIn: UNDER_WAY } } });
}

/** Safe to repeat, and on several nodes at once. */
export async function tidyClub(operator: Operator): Promise<void> {
  const backend = backendOf(operator);
  await deleteOldTournaments(backend);
  await deleteIdlePlayers(backend);
  await gatherUsage(backend);
}
