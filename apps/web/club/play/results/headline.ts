import type { MatchOutcome } from "@playpath/game-core/cards";
import type { MatchResult } from "@playpath/game-core/club";

export function headlineOf({ mode, verdict, stars, reason }: MatchResult, outcome: MatchOutcome) {
  switch (mode.kind) {
    case "pass_and_play":
      return outcome.winners.length > 1 ? "tied" : "winner";
    case "versus":
    case "online":
      return verdict ?? "finished";
    case "campaign":
      return stars > 0 ? "cleared" : "notCleared";
    case "daily":
      return "daily";
    case "practice":
      return reason === "stopped" ? "finished" : "practised";
  }
}

export const isSuccess = (headline: ReturnType<typeof headlineOf> | "newcomer") =>
  !["lost", "tied", "notCleared", "finished"].includes(headline);
