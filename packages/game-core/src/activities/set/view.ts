import type { Audience } from "../../engine/activity";
import { isAssessment } from "../../engine/play/goal-play";
import type { PromptLevel } from "../../engine/play/responses";
import type { StopReason } from "../../engine/vocabulary";
import type { Attribute, Card } from "../../kits/cards/card";
import type { PlayClock } from "../../kits/cards/clock";
import type { Opponent } from "../../kits/cards/opponents";
import { LOCK_OUT_MS, type Penalty, scoreOf } from "../../kits/cards/penalties";
import { brokenAttributes, type Trio } from "../../kits/cards/sets";
import { hintsShown, mayHint } from "./hints";
import { rungAt, type Task } from "./ladder";
import { claimedBy } from "./puzzle";
import type { SetSettings } from "./settings-schema";
import { opponentIn, type Phase, type SetState, type Verdict } from "./state";

export interface FeedbackView {
  readonly verdict: Verdict;
  readonly slots: readonly number[];
  /** All three, the given ones included. */
  readonly cards: Trio;
  readonly broken: readonly Attribute[];
}

/** Cards may repeat, so everything here names slots of `cards`. */
export interface PuzzleView {
  readonly presentation: number;
  /** Changes only when new cards are dealt. */
  readonly board: number;
  readonly attempt: number;
  readonly task: Task;
  readonly given: readonly Card[];
  readonly cards: readonly Card[];
  readonly selected: readonly number[];
  readonly hinted: readonly number[];
  /** Taken away by a hint. They cannot be selected. */
  readonly ruledOut: readonly number[];
  readonly prompt: PromptLevel;
  readonly canHint: boolean;
  readonly hintOffered: boolean;
  readonly feedback: FeedbackView | null;
  /** Null for the learner. */
  readonly answer: readonly number[] | null;
}

/** Its times are play time: compare them with `playTime(view.clock, at)`. */
export interface SetView {
  readonly phase: Phase["name"];
  readonly paused: boolean;
  readonly level: number;
  readonly topLevel: number;
  /** Baseline or maintenance, whose rung cannot be changed. */
  readonly assessment: boolean;
  readonly boardsDone: number;
  readonly boardsInAll: number;
  readonly found: number;
  readonly score: number;
  readonly penalty: Penalty;
  readonly hasHints: boolean;
  readonly canUndo: boolean;
  readonly appearance: SetSettings["appearance"];
  readonly opponent: (Opponent & { readonly sets: number }) | null;
  readonly clock: PlayClock;
  readonly timeLimitMs: number | null;
  readonly lockedOutUntil: number | null;
  readonly puzzle: PuzzleView | null;
  readonly stopReason: StopReason | null;
}

function feedbackView(phase: Phase): FeedbackView | null {
  if (phase.name !== "feedback") return null;
  const { verdict, slots } = phase;
  const cards = claimedBy(phase.trial.deal, slots);
  if (!cards) return null;
  return { verdict, slots, cards, broken: verdict === "noted" ? [] : brokenAttributes(cards) };
}

function puzzleView(state: SetState, audience: Audience): PuzzleView | null {
  const { phase } = state;
  if (!("trial" in phase)) return null;
  const { trial } = phase;
  const searching = phase.name === "searching";
  const canHint = searching && mayHint(state, trial);
  return {
    presentation: state.presentation,
    board: trial.board,
    attempt: trial.attempt,
    task: rungAt(trial.rung).task,
    given: trial.deal.given,
    cards: trial.deal.cards,
    selected: searching ? phase.selected : [],
    ...hintsShown(trial),
    prompt: trial.prompt,
    canHint,
    hintOffered: canHint && phase.hintOffered,
    feedback: feedbackView(phase),
    answer: audience === "supervisor" ? trial.deal.answer : null,
  };
}

export function view(state: SetState, audience: Audience): SetView {
  const { phase, settings } = state;
  const opponent = opponentIn(settings);
  return {
    phase: phase.name,
    paused: state.paused,
    level: state.footing.rung,
    topLevel: settings.highestRung,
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
