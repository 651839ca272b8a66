import type { MatchOutcome } from "../kits/cards/match/step";
import type { Placing, RoundResult, Who } from "../kits/cards/online/room";
import { stageAt, starsFor } from "./modes";
import type { MatchResult } from "./result-schema";

/** The most that travel to or from the server at once. */
export const RESULTS_A_PAGE = 200;

export type OnlineMode = Extract<MatchResult["mode"], { kind: "online" }>;

function verdictOf({ reason, standings, winners }: MatchOutcome): MatchResult["verdict"] {
  if (standings.length === 1) return null;
  if (reason === "stopped" || !winners.includes(0)) return "lost";
  return winners.length === 1 ? "won" : "tied";
}

export function resultOf(
  { id, mode, finishedAt, timeZone }: Pick<MatchResult, "id" | "mode" | "finishedAt" | "timeZone">,
  outcome: MatchOutcome,
): MatchResult {
  const seats = outcome.standings.toSorted((a, b) => a.player - b.player);
  const shared = mode.kind === "pass_and_play";
  return {
    id,
    mode,
    finishedAt,
    timeZone,
    reason: outcome.reason,
    durationMs: outcome.durationMs,
    scores: seats.map(({ figures }) => figures.score),
    figures: shared ? null : (seats[0]?.figures ?? null),
    verdict: shared ? null : verdictOf(outcome),
    stars: mode.kind === "campaign" ? starsFor(stageAt(mode.stage), outcome) : 0,
  };
}

const sortKey = ({ finishedAt, id }: MatchResult) => `${finishedAt} ${id}`;

/** The union by id, newest first. The order and the number of merges make no difference. */
export const mergeResults = (...lists: readonly (readonly MatchResult[])[]): MatchResult[] =>
  [...new Map(lists.flat().map((result) => [result.id, result])).values()].sort((a, b) =>
    sortKey(a) < sortKey(b) ? 1 : -1,
  );

/** No device may use an id that begins so, or it could keep a defeat out of its record. */
export const ONLINE_ID_PREFIX = "online.";

function verdictOnline({ reason, placings }: RoundResult, own: Placing): MatchResult["verdict"] {
  if (own.forfeited) return "lost";
  if (reason === "idle") return null;
  if (own.rank > 1) return "lost";
  return placings.filter(({ rank }) => rank === 1).length === 1 ? "won" : "tied";
}

function reasonOf({ reason }: RoundResult, own: Placing): MatchResult["reason"] {
  const cutShort = reason === "forfeit" || reason === "no_show" || reason === "idle";
  return cutShort || own.forfeited ? "stopped" : reason;
}

/** A result for everyone who was dealt in. A forfeit is a match stopped, with its verdict. */
export function onlineResultsOf(roomId: string, room: OnlineMode["room"], round: RoundResult) {
  const dealtIn = round.placings.filter(({ figures }) => figures !== null);
  return dealtIn.map((own): { who: Who; result: MatchResult } => ({
    who: own.who,
    result: {
      id: `${ONLINE_ID_PREFIX}${roomId}.${round.round}.${own.seat}`,
      mode: { kind: "online", room },
      finishedAt: new Date(round.endedAt).toISOString(),
      timeZone: "UTC",
      reason: reasonOf(round, own),
      durationMs: round.durationMs,
      scores: [own, ...dealtIn.filter((other) => other !== own)].map(
        ({ figures }) => figures?.score ?? 0,
      ),
      figures: own.figures,
      verdict: verdictOnline(round, own),
      stars: 0,
    },
  }));
}
