import type { Transaction } from "@playpath/db";
import {
  DAILY_VERSION,
  type DailyBar,
  type DailyFault,
  isTodaySomewhere,
  judgeDaily,
} from "@playpath/game-core/club";
import { backendOf, type PlayerActor, type Visitor } from "../auth/actor";
import type { AttemptInput, ChallengeInput, FinishInput } from "./inputs";
import { lockPlayer } from "./players";
import { clubSpace } from "./storage";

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

async function dailyPlaceOf(db: Transaction, date: string, timeMs: number) {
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

/** Why a try that starts now would not rank. */
type StartBar = DailyBar | "no_space";

export type DailyVerdict =
  | { readonly timeMs: number; readonly rank: number; readonly entrants: number }
  | { readonly fault: DailyFault };

const attemptOf = (db: Transaction, playerId: string, date: string) =>
  db.dailyAttempt.findUnique({ where: { playerId_date: { playerId, date } } });

/** A try that was played offline is known only from the save. */
async function barTo(
  db: Transaction,
  playerId: string | null,
  { date, version, matchId = "" }: ChallengeInput & { matchId?: string },
  now: Date,
): Promise<DailyBar | null> {
  if (version !== DAILY_VERSION) return "outdated";
  if (!isTodaySomewhere(date, now.getTime())) return "not_today";
  if (!playerId) return null;
  const result = { path: ["mode", "date"], equals: date };
  const tried =
    (await attemptOf(db, playerId, date)) ??
    (await db.playerResult.findFirst({ where: { playerId, result, matchId: { not: matchId } } }));
  return tried ? "second_try" : null;
}

/** What would keep a new try from ranking, and which match is the one that does. */
export async function readDailyOutlook(viewer: Visitor | PlayerActor, challenge: ChallengeInput) {
  const { db, now } = backendOf(viewer);
  const playerId = viewer.kind === "player" ? viewer.id : null;
  const attempt = playerId ? await attemptOf(db, playerId, challenge.date) : null;
  const hasSpace = (await clubSpace(backendOf(viewer))).allows("play");
  const bar: StartBar | null =
    (await barTo(db, playerId, challenge, now())) ?? (hasSpace ? null : "no_space");
  return { bar, matchId: attempt?.matchId ?? null };
}

/** Starts the server's clock. Asking again for the same match does not start it afresh. */
export function startDaily(player: PlayerActor, attempt: AttemptInput) {
  const { db, now } = backendOf(player);
  const { date, version, matchId } = attempt;
  return db.$transaction(async (tx): Promise<{ bar: StartBar | null }> => {
    const playerId = await lockPlayer(tx, player.id);
    if ((await attemptOf(tx, playerId, date))?.matchId === matchId) return { bar: null };
    const startedAt = now();
    const bar = await barTo(tx, playerId, attempt, startedAt);
    if (bar) return { bar };
    if (!(await clubSpace(backendOf(player), tx)).allows("play")) return { bar: "no_space" };
    await tx.dailyAttempt.create({ data: { playerId, date, version, matchId, startedAt } });
    return { bar: null };
  });
}

/** The first verdict on an attempt stands. Asking again gives it with the place as it is now. */
export function finishDaily(player: PlayerActor, finish: FinishInput): Promise<DailyVerdict> {
  const { db, now } = backendOf(player);
  const { date, matchId, claims } = finish;
  const finishedAt = now();
  return db.$transaction(async (tx) => {
    const playerId = await lockPlayer(tx, player.id);
    let attempt = await attemptOf(tx, playerId, date);
    if (attempt?.matchId !== matchId) {
      return { fault: (await barTo(tx, playerId, finish, finishedAt)) ?? "not_registered" };
    }
    if (attempt.version !== DAILY_VERSION) return { fault: "outdated" };
    if (attempt.timeMs === null && attempt.fault === null) {
      attempt = await tx.dailyAttempt.update({
        where: { playerId_date: { playerId, date } },
        data: judgeDaily(date, claims, finishedAt.getTime() - attempt.startedAt.getTime()),
      });
    }
    const { timeMs, fault } = attempt;
    if (timeMs === null) return { fault: fault as DailyFault };
    return { timeMs, ...(await dailyPlaceOf(tx, date, timeMs)) };
  });
}
