import type { CommonInput, Moment } from "../../engine/activity";
import { isSupporterEntry, promptsAbove } from "../../engine/play/responses";
import { openRandom } from "../../engine/random";
import { dueTime, LOCK_OUT_MS, planClaim } from "../../kits/cards/match/rules";
import { momentOf, playTime, startClock, stoppedAt } from "../../kits/cards/match/state";
import {
  claim,
  isTimeUp,
  moveOn,
  override,
  present,
  presentNext,
  quietly,
  stop,
  type Transition,
  undo,
} from "./flow";
import { picksNeeded } from "./puzzle";
import type { SetInput } from "./schemas";
import {
  hintsShown,
  mayHint,
  opponentIn,
  type Searching,
  type SetState,
  type Verdict,
  withHint,
  withPrompt,
} from "./state";

/** How long feedback stays unless the learner moves on. An explanation needs time to take in. */
const FEEDBACK_MS: Record<Verdict, number> = {
  right: 1_600,
  wrong: 15_000,
  shown: 8_000,
  taken: 3_000,
  noted: 1_600,
};

/** After the last board there is no next one during which to take back a slip. */
const LAST_UNDO_MS = 4_000;

function feedbackMs({ undoable, boardsDone, settings }: SetState, verdict: Verdict): number {
  const least = undoable && boardsDone >= settings.sets ? LAST_UNDO_MS : 0;
  return Math.max(FEEDBACK_MS[verdict], least);
}

function searchTimes(state: SetState, phase: Searching) {
  const { settings } = state;
  const opponent = opponentIn(settings);
  const offers = settings.hints === "offered" && !phase.hintOffered && mayHint(state, phase.trial);
  return {
    limit: settings.timeLimitMs ?? Infinity,
    offer: offers ? phase.since + settings.hintDelayMs : Infinity,
    opponent:
      opponent && phase.plan ? dueTime(opponent, phase.plan, phase.selected.length > 0) : Infinity,
  };
}

function nextTimer(state: SetState): number {
  const { phase } = state;
  if (phase.name === "searching") return Math.min(...Object.values(searchTimes(state, phase)));
  if (phase.name === "feedback") return phase.since + feedbackMs(state, phase.verdict);
  return phase.name === "locked_out" ? phase.since + LOCK_OUT_MS : Infinity;
}

export const nextDeadline = (state: SetState) => momentOf(state.clock, nextTimer(state));

/** A timer can fire late. The search ended when it was due, whether or not it did. */
function fireTimer(state: SetState, phase: Searching, now: number): Transition {
  const due = nextTimer(state);
  const times = searchTimes(state, phase);
  if (due === times.limit) return stop(state, "completed", due);

  const opponent = opponentIn(state.settings);
  if (due !== times.opponent || !opponent) {
    return tick({ ...state, phase: { ...phase, hintOffered: true } }, now);
  }
  if (!phase.plan?.misses) {
    return claim(state, phase, { kind: "opponent_claim", slots: phase.trial.deal.answer }, due);
  }
  const random = openRandom(state.random);
  const plan = planClaim(opponent, due, random);
  return tick({ ...state, random: random.state(), phase: { ...phase, plan } }, now);
}

function tick(state: SetState, now: number): Transition {
  const { phase } = state;
  if (state.paused || now < nextTimer(state)) return quietly(state);
  if (phase.name === "searching") return fireTimer(state, phase, now);
  if (phase.name === "feedback") return moveOn(state, phase, now);
  if (phase.name !== "locked_out") return quietly(state);
  if (isTimeUp(state, now)) return stop(state, "completed", now);
  return quietly(present(state, phase.trial, now));
}

/** A second press this soon is a bounce or a tremor, and must not sweep the feedback away. */
const SETTLE_MS = 800;

type BoardInput = Extract<SetInput, { presentation: number }>;

function duringSearch(state: SetState, phase: Searching, input: BoardInput, now: number) {
  const { trial, selected, plan } = phase;
  const amend = (change: Partial<Searching>) =>
    quietly({ ...state, phase: { ...phase, ...change } });

  if (input.type === "hint" && mayHint(state, trial)) return amend(withHint(phase));
  if (input.type === "deselect" && selected.includes(input.slot)) {
    const kept = selected.filter((slot) => slot !== input.slot);
    // An opponent who has been waiting claims now, not back when it first meant to.
    const released = plan && kept.length === 0 && plan.at < now;
    const observedAs = kept.length > 0 ? phase.observedAs : null;
    return amend({ selected: kept, observedAs, plan: released ? { ...plan, at: now } : plan });
  }
  if (input.type !== "select") return quietly(state);

  const { slot, mode } = input;
  const offered = slot in trial.deal.cards && !hintsShown(trial).ruledOut.includes(slot);
  if (!offered || selected.includes(slot)) return quietly(state);
  const slots = [...selected, slot];
  // A claim that is partly the supporter's entry is not among the learner's own presses.
  const observedAs = isSupporterEntry(mode) ? mode : phase.observedAs;
  if (slots.length < picksNeeded(trial.deal)) {
    return quietly({ ...state, mode, phase: { ...phase, selected: slots, observedAs } });
  }
  // A supporter enters again what the learner did at first. The learner would be copying the answer.
  const copies =
    trial.revealed && !isSupporterEntry(mode) && promptsAbove(trial.prompt).includes("full_model");
  const search = copies ? withPrompt(phase, "full_model") : phase;
  return claim({ ...state, mode: observedAs ?? mode }, search, { kind: "claim", slots }, now);
}

function onBoard(state: SetState, input: BoardInput, now: number): Transition {
  if (input.presentation !== state.presentation) return quietly(state);
  // Help may be recorded during a pause. The cards are hidden then, so nothing else can be done.
  if (input.type === "prompt" && state.phase.name === "searching") {
    const same = input.level === state.phase.trial.prompt;
    return quietly(same ? state : { ...state, phase: withPrompt(state.phase, input.level) });
  }
  if (state.paused) return quietly(state);
  if (state.phase.name === "feedback") {
    const settled = input.type === "continue" && now >= state.phase.since + SETTLE_MS;
    return settled ? moveOn(state, state.phase, now) : quietly(state);
  }
  if (state.phase.name !== "searching") return quietly(state);

  // The opponent and the time limit come first if they were due, however late their tick is.
  const caughtUp = tick(state, now);
  const { phase } = caughtUp.state;
  return phase.name === "searching" ? duringSearch(caughtUp.state, phase, input, now) : caughtUp;
}

export function step(state: SetState, input: (SetInput | CommonInput) & Moment): Transition {
  const { phase, paused } = state;
  if (phase.name === "ended") return quietly(state);
  const now = playTime(state.clock, input.at);

  switch (input.type) {
    case "stop":
      return stop(state, input.reason, now);
    case "tick":
      return tick(state, now);
    case "pause":
      return quietly(paused ? state : { ...state, paused: true, clock: stoppedAt(now) });
    case "resume": {
      if (!paused) return quietly(state);
      const clock = phase.name === "ready" ? state.clock : startClock(state.clock, input.at);
      return quietly({ ...state, paused: false, clock });
    }
    case "begin": {
      if (phase.name !== "ready" || paused) return quietly(state);
      const clock = startClock(state.clock, input.at);
      return quietly(presentNext({ ...state, mode: input.mode, clock }, now));
    }
    case "override":
      return override(state, input.level, now, "clinician");
    case "undo":
      return undo(state, now);
    default:
      return onBoard(state, input, now);
  }
}
