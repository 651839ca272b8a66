import type { Transaction } from "@playpath/db";
import { type RoomEvent, type RoundResult, ratingAfter } from "@playpath/game-core/cards/online";
import {
  type CardBackKey,
  type MatchResult,
  numberOfName,
  ONLINE_ID_PREFIX,
  type OnlineMode,
  onlineResultsOf,
  playerName,
  RESULTS_A_PAGE,
  type TableKey,
} from "@playpath/game-core/club";
import { resultSchema } from "@playpath/game-core/club/result-schema";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { backendOf, idOf, type Operator, type PlayerActor, type Visitor } from "../auth/actor";
import { fromJson, lockRows } from "../base/rows";
import type { SyncInput } from "./inputs";
import { ratingRankOf } from "./leaderboards";
import { lockPlayer, lockPlayers } from "./players";
import { clubSpace, NO_SPACE } from "./storage";
import { networkOf } from "./traffic";

export async function countResults(tx: Transaction, playerId: string): Promise<number> {
  const { _max } = await tx.playerResult.aggregate({ where: { playerId }, _max: { seq: true } });
  return _max.seq ?? 0;
}

interface Earned {
  readonly playerId: string;
  readonly result: MatchResult;
}

/**
 * A player's first result with an id stands. They must be locked, so that results become visible
 * in the order of their numbers and a device that is reading on misses none. Gives how many were
 * added, which leaves out those that would take a save past `most`.
 */
async function insertResults(tx: Transaction, earned: readonly Earned[], most: number) {
  if (earned.length === 0) return 0;
  return tx.$executeRaw`
    WITH fresh AS (
      SELECT DISTINCT ON ("playerId", result ->> 'id') "playerId", result, place
      FROM ROWS FROM (jsonb_to_recordset(${JSON.stringify(earned)}::jsonb) AS ("playerId" uuid, result jsonb))
        WITH ORDINALITY AS given ("playerId", result, place)
      WHERE NOT EXISTS (
        SELECT FROM "PlayerResult" held
        WHERE held."playerId" = given."playerId" AND held."matchId" = given.result ->> 'id')
      ORDER BY "playerId", result ->> 'id', place),
    numbered AS (
      SELECT "playerId", result, row_number() OVER (PARTITION BY "playerId" ORDER BY place)
        + (SELECT coalesce(max(seq), 0) FROM "PlayerResult" held WHERE held."playerId" = fresh."playerId")
        AS seq
      FROM fresh)
    INSERT INTO "PlayerResult" (id, "playerId", "matchId", result, seq)
    SELECT gen_random_uuid(), "playerId", result ->> 'id', result, seq
    FROM numbered WHERE seq <= ${most}`;
}

/** Adds each round that ended to the save of everyone who played it. */
export async function recordOnlineResults(
  operator: Operator,
  roomId: string,
  room: OnlineMode["room"],
  events: readonly RoomEvent[],
): Promise<void> {
  const rounds = events.flatMap((event) => (event.type === "ended" ? event.result : []));
  const results = rounds.flatMap((round) => onlineResultsOf(roomId, room, round));
  if (results.length === 0) return;
  const { db, club } = backendOf(operator);
  await db.$transaction(async (tx) => {
    const ids = results.map(({ who }) => idOf(who));
    const heirs = await lockPlayers(tx, ids);
    const earned = results.flatMap(({ who, result }) => {
      const playerId = heirs.get(idOf(who));
      return playerId ? { playerId, result } : [];
    });
    await insertResults(tx, earned, club.saveResults);
  });
}

/** Moves both ratings once, however often it is called. A match that nobody stayed for moves none. */
export async function settleRatings(operator: Operator, roomId: string, result: RoundResult) {
  const { placings, reason } = result;
  if (reason === "no_show" || placings.every(({ forfeited }) => forfeited)) return;
  const ids = placings.map(({ who }) => idOf(who));

  await backendOf(operator).db.$transaction(async (tx) => {
    await lockRows(tx, "Player", ids);
    if ((await tx.ratingChange.count({ where: { roomId } })) > 0) return;
    const players = await tx.player.findMany({ where: { id: { in: ids } } });
    const rankOf = (id: string) => placings[ids.indexOf(id)]?.rank ?? 0;

    for (const player of players) {
      const opponent = players.find((other) => other !== player);
      if (!opponent) continue;
      const score = (1 + Math.sign(rankOf(opponent.id) - rankOf(player.id))) / 2;
      const after = ratingAfter(player, opponent, score);
      const { id: playerId, rating: before } = player;
      await tx.ratingChange.create({ data: { roomId, playerId, before, after } });
      await tx.player.update({
        where: { id: playerId },
        data: { rating: after, rankedMatches: { increment: 1 } },
      });
    }
  });
}

/** In a day: fifty matches for each pupil of a large school. Or one visitor could fill the Club. */
const NEW_RESULTS_PER_ADDRESS = 50_000;

export const countNewResults = () =>
  new RateLimiterMemory({ points: NEW_RESULTS_PER_ADDRESS, duration: 24 * 60 * 60 });

function check(upload: unknown) {
  const { data: result, error } = resultSchema.safeParse(upload);
  if (!result) return { problem: `Not valid: ${error.issues[0]?.path.join(".") || "its form"}.` };
  if (result.mode.kind === "online" || result.id.startsWith(ONLINE_ID_PREFIX)) {
    return { problem: "Only the server records online matches." };
  }
  return { result };
}

/** Why this visitor can add nothing to any save, if that is so. */
async function barTo(tx: Transaction, visitor: Visitor): Promise<string | null> {
  const backend = backendOf(visitor);
  if (!(await clubSpace(backend, tx)).allows("play")) return NO_SPACE;
  return (await backend.newResults.get(networkOf(visitor.address)))?.remainingPoints === 0
    ? `One network can save ${NEW_RESULTS_PER_ADDRESS} results a day.`
    : null;
}

/** Saves as many as there is room for. Gives the reason for each of the others, by its id. */
async function saveResults(
  tx: Transaction,
  visitor: Visitor,
  playerId: string,
  results: readonly MatchResult[],
) {
  const unsaved = new Map<string, string>();
  if (results.length === 0) return unsaved;
  const { club, newResults } = backendOf(visitor);
  const bar = await barTo(tx, visitor);
  const earned = results.map((result) => ({ playerId, result }));
  const added = bar ? 0 : await insertResults(tx, earned, club.saveResults);
  await newResults.penalty(networkOf(visitor.address), added);
  if (added === results.length) return unsaved;

  const problem = bar ?? `A save holds at most ${club.saveResults} results.`;
  for (const { id } of results) unsaved.set(id, problem);
  const where = { playerId, matchId: { in: [...unsaved.keys()] } };
  const held = await tx.playerResult.findMany({ where, select: { matchId: true } });
  for (const { matchId } of held) unsaved.delete(matchId);
  return unsaved;
}

async function pageAfter(tx: Transaction, playerId: string, after: string | null) {
  const mark = after ? await tx.playerResult.findFirst({ where: { id: after, playerId } }) : null;
  const rows = await tx.playerResult.findMany({
    where: { playerId, seq: { gt: mark?.seq ?? 0 } },
    orderBy: { seq: "asc" },
    take: RESULTS_A_PAGE,
  });
  return {
    results: rows.map(({ result }) => fromJson<MatchResult>(result)),
    after: (rows.at(-1) ?? mark)?.id ?? null,
    /** Whatever the device believed to be saved, it must find out again. */
    fromStart: mark === null,
    more: rows.length === RESULTS_A_PAGE,
  };
}

/** Saves a page of a device's results, and gives it the next page of the player's. */
export function syncSave(player: PlayerActor, visitor: Visitor, page: SyncInput) {
  const { after, results, look } = page;
  const checked = results.map(check);
  return backendOf(player).db.$transaction(async (tx) => {
    const id = await lockPlayer(tx, player.id);
    const sound = checked.flatMap(({ result }) => result ?? []);
    const unsaved = await saveResults(tx, visitor, id, sound);
    const problems = checked.map(({ result, problem }) =>
      result ? unsaved.get(result.id) : problem,
    );

    const { name, back, table } = look;
    const saved = await tx.player.update({
      where: { id },
      data: {
        ...(name !== undefined && { name: playerName(name) }),
        ...(back && { back }),
        ...(table && { table }),
      },
    });
    const { rating, rankedMatches } = saved;
    return {
      ...(await pageAfter(tx, id, after)),
      refused: problems.flatMap((problem, index) => (problem ? { index, problem } : [])),
      look: {
        name: numberOfName(saved.name),
        back: saved.back as CardBackKey | null,
        table: saved.table as TableKey | null,
      },
      standing: { rating, rankedMatches, rank: await ratingRankOf(tx, saved) },
    };
  });
}
