import type { Transaction } from "@playpath/db";
import {
  type CardBackKey,
  type MatchResult,
  numberOfName,
  ONLINE_ID_PREFIX,
  playerName,
  RESULTS_A_PAGE,
  type TableKey,
} from "@playpath/game-core/set/club";
import { resultSchema } from "@playpath/game-core/set/club/result-schema";
import { backendOf, type PlayerActor } from "../access/actor";
import { fromJson } from "../stored-json";
import type { SyncInput } from "./inputs";
import { ratingRankOf } from "./leaderboards";
import { lockPlayer } from "./lock";
import { appendResults, countResults } from "./results";

/** Ten matches a day for over five years. Anyone can be a player, so a save needs an end. */
const MOST_RESULTS = 20_000;

function check(upload: unknown, isFull: boolean) {
  const { data: result, error } = resultSchema.safeParse(upload);
  if (!result) return { problem: `Not valid: ${error.issues[0]?.path.join(".") || "its form"}.` };
  if (result.mode.kind === "online" || result.id.startsWith(ONLINE_ID_PREFIX)) {
    return { problem: "Only the server records online matches." };
  }
  return isFull ? { problem: `A save holds at most ${MOST_RESULTS} results.` } : { result };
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
export function syncSave(player: PlayerActor, { after, results, look }: SyncInput) {
  return backendOf(player).db.$transaction(async (tx) => {
    const id = await lockPlayer(tx, player.id);
    const isFull = (await countResults(tx, id)) >= MOST_RESULTS;
    const checked = results.map((upload) => check(upload, isFull));
    await appendResults(
      tx,
      id,
      checked.flatMap(({ result }) => result ?? []),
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
      refused: checked.flatMap(({ problem }, index) => (problem ? { index, problem } : [])),
      look: {
        name: numberOfName(saved.name),
        back: saved.back as CardBackKey | null,
        table: saved.table as TableKey | null,
      },
      standing: { rating, rankedMatches, rank: await ratingRankOf(tx, saved) },
    };
  });
}
