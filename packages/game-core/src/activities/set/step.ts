import type { CommonInput, Moment } from "../../engine/activity";
import { isSupporterEntry, promptsAbove } from "../../engine/play/responses";
import { playTime, startClock, stoppedAt } from "../../kits/cards/clock";
import { claim, moveOn, override, presentNext, quietly, stop, type Transition, undo } from "./flow";
import { picksNeeded } from "./puzzle";
import type { SetInput } from "./schemas";
import type { Searching, SetState } from "./state";
import { hintsShown, mayHint, withHint, withPrompt } from "./state";
import { tick } from "./timers";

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
