import type { Transaction } from "@playpath/db";
import { DAILY_VERSION } from "@playpath/game-core/club";
import { backendOf, type PlayerActor, type Visitor } from "../auth/actor";

const TOP = 50;

export interface LeaderboardRow {
  /** From 1. Equal values share a rank. */
  readonly rank: number;
  readonly name: string;
  /** A rating, or a time in milliseconds. */
  readonly value: number;
  readonly own: boolean;
}

export interface Leaderboard {
  readonly top: readonly LeaderboardRow[];
  /** The viewer's row, whether or not it is among the top. */
  readonly own: LeaderboardRow | null;
  readonly entrants: number;
}

type Viewer = Visitor | PlayerActor;

const playerIdOf = (viewer: Viewer) => (viewer.kind === "player" ? viewer.id : undefined);

const withRanks = (best: readonly Omit<LeaderboardRow, "rank">[]) =>
  best.map((row) => ({ ...row, rank: 1 + best.findIndex(({ value }) => value === row.value) }));

const RATED = { rankedMatches: { gt: 0 }, mergedIntoId: null };

/** Null before a first ranked match. */
export async function ratingRankOf(db: Transaction, of: { rating: number; rankedMatches: number }) {
  if (of.rankedMatches === 0) return null;
  return 1 + (await db.player.count({ where: { ...RATED, rating: { gt: of.rating } } }));
}

export async function readRatingBoard(viewer: Viewer): Promise<Leaderboard> {
  const { db } = backendOf(viewer);
  const ownId = playerIdOf(viewer);
  const best = await db.player.findMany({
    where: RATED,
    orderBy: [{ rating: "desc" }, { rankedMatches: "desc" }, { id: "asc" }],
    take: TOP,
  });
  const own = ownId ? await db.player.findUnique({ where: { id: ownId } }) : null;
  const rank = own && (await ratingRankOf(db, own));
  return {
    top: withRanks(
      best.map(({ id, name, rating }) => ({ name, value: rating, own: id === ownId })),
    ),
    own: own && rank ? { rank, name: own.name, value: own.rating, own: true } : null,
    entrants: await db.player.count({ where: RATED }),
  };
}

const finishedOn = (date: string) => ({ date, version: DAILY_VERSION, timeMs: { not: null } });

export async function dailyPlaceOf(db: Transaction, date: string, timeMs: number) {
  const where = finishedOn(date);
  return {
    rank: 1 + (await db.dailyAttempt.count({ where: { ...where, timeMs: { lt: timeMs } } })),
    entrants: await db.dailyAttempt.count({ where }),
  };
}

export async function readDailyBoard(viewer: Viewer, date: string): Promise<Leaderboard> {
  const { db } = backendOf(viewer);
  const ownId = playerIdOf(viewer);
  const where = finishedOn(date);
  const read = async (playerId?: string) => {
    const attempts = await db.dailyAttempt.findMany({
      where: { ...where, ...(playerId && { playerId }) },
      orderBy: [{ timeMs: "asc" }, { startedAt: "asc" }, { playerId: "asc" }],
      include: { player: true },
      take: TOP,
    });
    return attempts.map(({ player: { id, name }, timeMs }) => ({
      name,
      value: timeMs ?? 0,
      own: id === ownId,
    }));
  };
  const [own] = ownId ? await read(ownId) : [];
  return {
    top: withRanks(await read()),
    own: own ? { ...own, rank: (await dailyPlaceOf(db, date, own.value)).rank } : null,
    entrants: await db.dailyAttempt.count({ where }),
  };
}
