import { assessmentMark, isAssessment } from "../../engine/play/goal-play";
import { guaranteed } from "../../engine/result";
import { brokenAttributes } from "../../kits/cards/sets";
import type { ClaimEvent, RungChange, Search, SetEvent } from "./event-schema";
import { breakableIn, chanceOf, claimedBy } from "./puzzle";
import { opponentIn, type Searching, type SetState } from "./state";

function searchOf(state: SetState, { trial, since, newHints }: Searching, now: number): Search {
  const { board, attempt, rung, hints, prompt } = trial;
  const opponent = opponentIn(state.settings);
  const latencyMs = Math.max(0, now - since);
  const mark = assessmentMark(isAssessment(state.settings));
  const help = { hints, newHints, ...(prompt !== "independent" && { prompt }) };
  return { board, attempt, rung, mode: state.mode, opponent, latencyMs, ...help, ...mark };
}

export const unfinished = (state: SetState, now: number) =>
  state.phase.name === "searching" ? searchOf(state, state.phase, now) : null;

export function claimPayload(
  state: SetState,
  phase: Searching,
  slots: readonly number[],
  now: number,
): ClaimEvent["payload"] {
  const { deal } = phase.trial;
  const broken = brokenAttributes(guaranteed(claimedBy(deal, slots) ?? undefined, "three cards"));
  return {
    ...searchOf(state, phase, now),
    atMs: now,
    given: [...deal.given],
    cards: [...deal.cards],
    slots: [...slots],
    correct: broken.length === 0,
    broken,
    breakable: breakableIn(deal),
    chance: chanceOf(deal),
  };
}

export const rungChange = (payload: RungChange, cutShort: Search | null = null): SetEvent => ({
  kind: "rung_change",
  version: 1,
  payload,
  detail: { unfinished: cutShort },
});
