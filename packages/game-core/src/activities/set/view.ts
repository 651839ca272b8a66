import type { Audience } from "../../engine/activity";
import { isAssessment } from "../../engine/play/goal-play";
import { brokenAttributes } from "../../kits/cards/board";
import { LOCK_OUT_MS, scoreOf } from "../../kits/cards/match/rules";
import { rungAt } from "./ladder";
import { claimedBy } from "./puzzle";
import { hintsShown, mayHint, opponentIn, type Phase, type SetState } from "./state";

function feedbackView(phase: Phase) {
  if (phase.name !== "feedback") return null;
  const { verdict, slots } = phase;
  // All three, the given ones included.
  const cards = claimedBy(phase.trial.deal, slots);
  if (!cards) return null;
  return { verdict, slots, cards, broken: verdict === "noted" ? [] : brokenAttributes(cards) };
}

function puzzleView(state: SetState, audience: Audience) {
  const { phase } = state;
  if (!("trial" in phase)) return null;
  const { trial } = phase;
  const searching = phase.name === "searching";
  const canHint = searching && mayHint(state, trial);
  return {
    presentation: state.presentation,

    /** Changes only when new cards are dealt. */
    board: trial.board,
    attempt: trial.attempt,
    task: rungAt(trial.rung).task,
    given: trial.deal.given,
    cards: trial.deal.cards,
    selected: searching ? phase.selected : [],
    // Cards that a hint has ruled out cannot be selected.
    ...hintsShown(trial),
    prompt: trial.prompt,
    canHint,
    hintOffered: canHint && phase.hintOffered,
    feedback: feedbackView(phase),

    /** Null for the learner. */
    answer: audience === "supervisor" ? trial.deal.answer : null,
  };
}

/** Cards may repeat, so everything here names slots of `cards`. */
export type PuzzleView = NonNullable<ReturnType<typeof puzzleView>>;

export function view(state: SetState, audience: Audience) {
  const { phase, settings } = state;
  const opponent = opponentIn(settings);
  return {
    phase: phase.name,
    paused: state.paused,
    level: state.footing.rung,
    topLevel: settings.highestRung,

    /** Baseline or maintenance, whose rung cannot be changed. */
    assessment: isAssessment(settings),
    boardsDone: state.boardsDone,
    boardsInAll: settings.sets,
    found: state.found,
    score: scoreOf(settings.penalty, state.found, state.wrongClaims),
    penalty: settings.penalty,
    hasHints: settings.hints !== "off",
    canUndo: state.undoable !== null,
    appearance: settings.appearance,
    opponent: opponent && { ...opponent, sets: state.opponentSets },
    clock: state.clock,
    timeLimitMs: settings.timeLimitMs,
    lockedOutUntil: phase.name === "locked_out" ? phase.since + LOCK_OUT_MS : null,
    puzzle: puzzleView(state, audience),
    stopReason: phase.name === "ended" ? phase.reason : null,
  };
}

/** Its times are play time: compare them with `playTime(view.clock, at)`. */
export type SetView = ReturnType<typeof view>;
