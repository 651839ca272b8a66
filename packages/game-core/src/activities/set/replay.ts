import type { Replaying, Still } from "../../engine/replay";
import { brokenAttributes } from "../../kits/cards/board";
import type { Card } from "../../kits/cards/card";
import { playTime } from "../../kits/cards/match/state";
import { claimedBy } from "./puzzle";
import type { SetTherapy } from "./rules";
import type { SetEvent } from "./schemas";
import type { Verdict } from "./state";
import type { SetView } from "./view";

interface Claimed {
  readonly presentation: number;
  readonly board: number;
  readonly attempt: number;
  readonly given: readonly Card[];
  readonly cards: readonly Card[];
  readonly slots: readonly number[];
  readonly verdict: Verdict;
  /** On the play clock. */
  readonly atMs: number;
  readonly latencyMs: number;
}

/** The board, then the claim. An event does not say which cards a hint marked, so none is. */
export function boardStills(claimed: Claimed, before: SetView): Still<SetView>[] {
  const { presentation, board, attempt, given, cards, slots, verdict, atMs, latencyMs } = claimed;
  const trio = claimedBy({ given, cards }, slots);
  const puzzle = {
    ...{ presentation, board, attempt, given, cards },
    task: given.length > 0 ? ("third" as const) : ("all" as const),
    ...{ selected: [], hinted: [], ruledOut: [], canHint: false, hintOffered: false },
    prompt: "independent" as const,
    feedback: null,
    answer: null,
  };
  const feedback = trio && { verdict, slots, cards: trio, broken: brokenAttributes(trio) };
  // The score depends on events that may be missing, so it is not shown.
  const table = { ...before, paused: false, opponent: null, penalty: "none" as const };
  const clockAt = (bankedMs: number) => ({ bankedMs, runningSince: null });
  return [
    {
      earlierMs: latencyMs,
      view: { ...table, phase: "searching", clock: clockAt(atMs - latencyMs), puzzle },
    },
    {
      earlierMs: 0,
      view: { ...table, phase: "feedback", clock: clockAt(atMs), puzzle: { ...puzzle, feedback } },
    },
  ];
}

function stillsOf(event: SetEvent & { seq: number }, before: SetView): Still<SetView>[] {
  if (event.kind !== "claim" && event.kind !== "opponent_claim") return [];
  const { payload } = event;
  const judged = event.kind === "opponent_claim" ? "taken" : payload.correct ? "right" : "wrong";
  return boardStills(
    { ...payload, presentation: event.seq, verdict: payload.assessment ? "noted" : judged },
    { ...before, level: payload.rung, boardsDone: payload.board - 1 },
  );
}

export const setReplay: Replaying<SetTherapy> = {
  isPaused: ({ paused }) => paused,
  isBlank: ({ puzzle }) => puzzle === null,
  stillsOf,
  stopClock: (view, at) => ({
    ...view,
    clock: { bankedMs: playTime(view.clock, at), runningSince: null },
  }),
};
