import type { StepOf } from "../../engine/activity";
import { assessmentMark, isAssessment, riseLimit } from "../../engine/play/goal-play";
import { isSupporterEntry } from "../../engine/play/responses";
import { openRandom } from "../../engine/random";
import { guaranteed } from "../../engine/result";
import type { StopReason } from "../../engine/vocabulary";
import { brokenAttributes } from "../../kits/cards/board";
import { planClaim } from "../../kits/cards/match/rules";
import { stoppedAt } from "../../kits/cards/match/state";
import { adapt, onRung } from "./ladder";
import { breakableIn, chanceOf, claimedBy, dealPuzzle } from "./puzzle";
import type { ClaimEvent, RungChange, Search, SetEvent } from "./schemas";
import {
  clampRung,
  type Feedback,
  opponentIn,
  type Searching,
  type SetState,
  type Trial,
  type Undoable,
} from "./state";
import { isUnaided } from "./summary";

function searchOf(state: SetState, { trial, since, newHints }: Searching, now: number): Search {
  const { board, attempt, rung, hints, prompt } = trial;
  const opponent = opponentIn(state.settings);
  const latencyMs = Math.max(0, now - since);
  const mark = assessmentMark(isAssessment(state.settings));
  const help = { hints, newHints, ...(prompt !== "independent" && { prompt }) };
  return { board, attempt, rung, mode: state.mode, opponent, latencyMs, ...help, ...mark };
}

const unfinished = (state: SetState, now: number) =>
  state.phase.name === "searching" ? searchOf(state, state.phase, now) : null;

function claimPayload(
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

const rungChange = (payload: RungChange, cutShort: Search | null = null): SetEvent => ({
  kind: "rung_change",
  version: 1,
  payload,
  detail: { unfinished: cutShort },
});

export type Transition = StepOf<SetState, SetEvent>;

/** After this many wrong claims the set is shown, so that nobody is left stuck on a board. */
const MAX_ATTEMPTS = 3;

export const quietly = (state: SetState): Transition => ({ state, events: [] });

export function present(
  state: SetState,
  trial: Trial,
  now: number,
  { since, newHints } = { since: now, newHints: 0 },
): SetState {
  const random = openRandom(state.random);
  const opponent = opponentIn(state.settings);
  const phase: Searching = {
    name: "searching",
    since,
    trial,
    selected: [],
    observedAs: null,
    newHints,
    hintOffered: false,
    plan: opponent && planClaim(opponent, now, random),
  };
  return { ...state, phase, random: random.state(), presentation: state.presentation + 1 };
}

export function presentNext(state: SetState, now: number): SetState {
  const random = openRandom(state.random);
  const { rung } = state.footing;
  const { deal, dealer } = dealPuzzle(rung, state.dealer, random);
  const unhelped = { hints: 0, prompt: "independent", revealed: false } as const;
  const trial = { deal, rung, board: state.boardsDealt + 1, attempt: 1, ...unhelped };
  return present(
    { ...state, dealer, boardsDealt: trial.board, random: random.state() },
    trial,
    now,
  );
}

function undoableOf(state: SetState, search: Searching, claimedAt: number): Undoable {
  const { presentation, footing, boardsDealt, boardsDone, found, wrongClaims } = state;
  const before = { footing, boardsDealt, boardsDone, found, wrongClaims };
  return { presentation, search, claimedAt, before };
}

const footingDetail = ({ settings, footing }: SetState, { attempt }: Trial) => ({
  footing: settings.adapts && attempt === 1 ? { ...footing, recent: [...footing.recent] } : null,
});

/** Only a board's first attempt adapts. A board lost to the opponent is one left unanswered. */
export function claim(
  state: SetState,
  phase: Searching,
  { kind, slots }: { kind: ClaimEvent["kind"]; slots: readonly number[] },
  now: number,
): Transition {
  const { settings } = state;
  const { trial } = phase;
  const payload = claimPayload(state, phase, slots, now);
  const judged = kind === "opponent_claim" ? "taken" : payload.correct ? "right" : "wrong";
  const verdict = isAssessment(settings) ? "noted" : judged;
  const highest = Math.min(settings.highestRung, riseLimit(settings));
  const adapts = settings.adapts && trial.attempt === 1;
  const footing = adapts
    ? adapt(state.footing, verdict === "right" && isUnaided(payload), highest)
    : state.footing;

  const isEntry = kind === "claim" && isSupporterEntry(state.mode);
  const detail = footingDetail({ ...state, footing }, trial);
  const events: SetEvent[] = [{ kind, version: 1, payload, detail }];
  const [from, to] = [state.footing.rung, footing.rung];
  if (to !== from) {
    events.push(rungChange({ atMs: now, from, to, reason: to > from ? "mastered" : "struggling" }));
  }
  return {
    state: {
      ...state,
      footing,
      phase: { name: "feedback", since: now, trial, verdict, slots },
      boardsDone: state.boardsDone + Number(verdict !== "wrong"),
      found: state.found + Number(verdict === "right"),
      wrongClaims: state.wrongClaims + Number(verdict === "wrong"),
      opponentSets: state.opponentSets + Number(verdict === "taken"),
      undoable: isEntry ? undoableOf(state, phase, now) : null,
    },
    events,
  };
}

/** The board is the same, and its search goes on from where the claim broke it off. */
export function undo(state: SetState, now: number): Transition {
  if (!state.undoable) return quietly(state);
  const { search, claimedAt, before } = state.undoable;
  const restored = { ...state, ...before, undoable: null };
  const { trial, since, newHints } = search;
  const revealed =
    trial.revealed || (!isAssessment(state.settings) && state.boardsDone > before.boardsDone);
  const { board, attempt } = trial;
  return {
    state: present(restored, { ...trial, revealed }, now, {
      since: since + now - claimedAt,
      newHints,
    }),
    events: [
      {
        kind: "correction",
        version: 1,
        payload: { board, attempt, atMs: claimedAt },
        detail: footingDetail(restored, trial),
      },
    ],
  };
}

export const isTimeUp = ({ settings }: SetState, now: number) =>
  now >= (settings.timeLimitMs ?? Infinity);

/** Feedback leads to a retry, the answer, the next board or the end. */
export function moveOn(state: SetState, { trial, verdict }: Feedback, now: number): Transition {
  const { settings, boardsDone } = state;
  if (boardsDone >= settings.sets || isTimeUp(state, now)) return stop(state, "completed", now);
  if (verdict !== "wrong") return quietly(presentNext(state, now));

  // A board is not tried again once its rung has proved too hard.
  if (trial.attempt >= MAX_ATTEMPTS || trial.rung !== state.footing.rung) {
    const slots = trial.deal.answer;
    const phase: Feedback = { name: "feedback", since: now, trial, verdict: "shown", slots };
    return quietly({ ...state, phase, boardsDone: boardsDone + 1 });
  }
  const retry = { ...trial, attempt: trial.attempt + 1 };
  if (settings.penalty !== "time") return quietly(present(state, retry, now));
  return quietly({ ...state, phase: { name: "locked_out", since: now, trial: retry } });
}

/** Distress also lowers the rung that the learner comes back to. */
export function stop(state: SetState, reason: StopReason, now: number): Transition {
  const { settings, boardsDone } = state;
  const from = state.footing.rung;
  const eases = reason === "distress" && settings.adapts && from > 1;
  const timeUp = reason === "completed" && boardsDone < settings.sets;
  return {
    state: {
      ...state,
      footing: eases ? onRung(from - 1) : state.footing,
      clock: stoppedAt(now),
      paused: false,
      phase: { name: "ended", reason },
    },
    events: [
      ...(eases ? [rungChange({ atMs: now, from, to: from - 1, reason })] : []),
      {
        kind: "stop",
        version: 1,
        payload: { atMs: now, reason, timeUp },
        detail: { unfinished: unfinished(state, now) },
      },
    ],
  };
}

/** Takes away a board that is still being searched, unscored. */
export function override(
  state: SetState,
  wanted: number,
  now: number,
  reason: "clinician" | "live",
): Transition {
  const [from, to] = [state.footing.rung, clampRung(state.settings, wanted)];
  if (to === from || isAssessment(state.settings)) return quietly(state);
  const moved = { ...state, footing: onRung(to), undoable: null };
  const { name } = state.phase;
  return {
    state: name === "searching" || name === "locked_out" ? presentNext(moved, now) : moved,
    events: [rungChange({ atMs: now, from, to, reason }, unfinished(state, now))],
  };
}
