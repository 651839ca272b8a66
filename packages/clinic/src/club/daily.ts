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
import { dailyPlaceOf } from "./leaderboards";
import { lockPlayer } from "./players";
import { clubSpace } from "./storage";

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
