import { guaranteed } from "../engine/result";
import { cardsAt, findSets } from "../kits/cards/board";
import { startMatch, stepMatch } from "../kits/cards/match/step";
import { dailySetup, type TimedClaim, timedClaimsIn } from "./daily";

/** The claims of a player who makes no mistake, and takes `setMs` over every set. */
export function simulateDaily(date: string, setMs: number) {
  let state = startMatch(dailySetup(date), 0);
  const claims: TimedClaim[] = [];
  while (!state.ending) {
    const { board } = state.table;
    const cards = cardsAt(board, guaranteed(findSets(board)[0], "a set"));
    const step = stepMatch(state, { type: "claim", player: 0, cards, at: state.readyAt + setMs });
    claims.push(...timedClaimsIn(step.events));
    state = step.state;
  }
  return { claims, playedMs: state.ending.at };
}
