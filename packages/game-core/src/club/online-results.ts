import type { Placing, RoundResult, Who } from "../kits/cards/online/room";
import type { MatchResult, OnlineMode } from "./results";

/** No device may use an id that begins so, or it could keep a defeat out of its record. */
export const ONLINE_ID_PREFIX = "online.";

function verdictOf({ reason, placings }: RoundResult, own: Placing): MatchResult["verdict"] {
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
      verdict: verdictOf(round, own),
      stars: 0,
    },
  }));
}
