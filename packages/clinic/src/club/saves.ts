import type { Transaction } from "@playpath/db";
import {
  type CardBackKey,
  type MatchResult,
  numberOfName,
  ONLINE_ID_PREFIX,
  playerName,
  RESULTS_A_PAGE,
  type TableKey,
} from "@playpath/game-core/club";
import { resultSchema } from "@playpath/game-core/club/result-schema";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { backendOf, type PlayerActor, type Visitor } from "../auth/actor";
import { fromJson } from "../base/stored-json";
import type { SyncInput } from "./inputs";
import { ratingRankOf } from "./leaderboards";
import { lockPlayer } from "./players";
import { insertResults } from "./results";
import { clubSpace, NO_SPACE } from "./storage";
import { networkOf } from "./traffic";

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
