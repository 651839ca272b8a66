import type { CommonInput, Moment } from "../../engine/activity";
import { isAssessment } from "../../engine/play/goal-play";
import { type PromptLevel, promptsAbove } from "../../engine/play/responses";
import {
  type Choice,
  type LogLine,
  levelOffer,
  type Offer,
  type Order,
} from "../../engine/supervision";
import { resultOfTrial } from "./answers";
import type { Briefs } from "./briefs";
import { dealingProblems } from "./content";
import {
  type Awaiting,
  override,
  playClock,
  present,
  presentNext,
  quietly,
  respond,
  stop,
  type Transition,
  undo,
  withdraw,
} from "./flow";
import type { ConceptEvent, ConceptInput } from "./schemas";
import type { ConceptState, Response, Trial } from "./state";
import { adapts, atLevel, nextCue, promptLevel, topLevel } from "./teaching";
import { scoringOf } from "./templates";
import { NO_RESPONSE, OTHER_REQUEST, REFUSED } from "./vocabulary";

/** How long a choice stays highlighted. It must never be under 800 ms. */
const FEEDBACK_MS = 1_400;
/** In Use the learner also sees their request honoured. */
const ROUTINE_FEEDBACK_MS = 2_400;
/** After the last trial there is no next one during which to take back a slip. */
const LAST_UNDO_MS = 4_000;
const BETWEEN_TRIALS_MS = 500;

function phaseLengthMs({ phase, settings, undoable, trialsDone }: ConceptState): number | null {
  if (phase.name === "awaiting") return settings.responseWindowMs;
  if (phase.name === "between") return BETWEEN_TRIALS_MS;
  if (undoable && trialsDone >= settings.trials) return LAST_UNDO_MS;
  return scoringOf(settings) === "use" ? ROUTINE_FEEDBACK_MS : FEEDBACK_MS;
}

export function nextDeadline(state: ConceptState): number | null {
  if (state.pausedAt !== null || !("since" in state.phase)) return null;
  const length = phaseLengthMs(state);
  return length === null ? null : state.phase.since + state.pausedMs + length;
}

const isDue = (state: ConceptState, { at }: Moment) =>
  at >= (nextDeadline(state) ?? Number.POSITIVE_INFINITY);

function tick(state: ConceptState, moment: Moment): Transition {
  const { phase } = state;
  if (!isDue(state, moment)) return quietly(state);
  if (phase.name === "awaiting") return respond(state, phase, NO_RESPONSE, moment);
  if (!("retry" in phase)) return quietly(state);

  const { retry } = phase;
  if (!retry && state.trialsDone >= state.settings.trials) return stop(state, "completed", moment);
  if (phase.name === "feedback") {
    const since = playClock(state, moment);
    return quietly({ ...state, phase: { name: "between", since, retry } });
  }
  return quietly(retry ? present(state, retry, moment) : presentNext(state, moment));
}

type TrialInput = Extract<ConceptInput, { presentation: number }> & Moment;

function responseIn(input: Extract<TrialInput, { mode: string }>): Response {
  if (input.type === "select") return input.index;
  return input.type === "refuse" ? REFUSED : input.response;
}

function duringTrial(state: ConceptState, phase: Awaiting, input: TrialInput): Transition {
  const { trial } = phase;
  const amend = (change: Partial<Trial>) =>
    quietly({ ...state, phase: { ...phase, trial: { ...trial, ...change } } });

  if (input.type === "aid") {
    const known = trial.aids.includes(input.aid);
    return known ? quietly(state) : amend({ aids: [...trial.aids, input.aid] });
  }
  // Prompts may be set up during a pause. Cards are hidden then, so nothing can be answered.
  if (input.type === "prompt") return amend({ supporterPrompt: input.level });
  if (input.type === "hint") {
    const cue = nextCue(state.settings, trial);
    return cue ? amend({ cue }) : quietly(state);
  }
  if (state.pausedAt !== null) return quietly(state);
  if (input.type === "replay") return amend({ replays: trial.replays + 1 });

  // A timer can fire late. The response window is the same whether or not it did.
  if (isDue(state, input)) return tick(state, input);
  const response = responseIn(input);
  const offered =
    typeof response === "number"
      ? response in trial.layout.cards
      : response === NO_RESPONSE || scoringOf(state.settings) === "use";
  if (!offered) return quietly(state);
  return respond({ ...state, mode: input.mode }, phase, response, input);
}

export function step(
  state: ConceptState,
  input: (ConceptInput | CommonInput) & Moment,
): Transition {
  const { phase, pausedAt } = state;
  if (phase.name === "ended") return quietly(state);

  switch (input.type) {
    case "stop":
      return stop(state, input.reason, input);
    case "tick":
      return tick(state, input);
    case "pause":
      return quietly(pausedAt === null ? { ...state, pausedAt: input.at } : state);
    case "resume":
      if (pausedAt === null) return quietly(state);
      return quietly({ ...state, pausedAt: null, pausedMs: state.pausedMs + input.at - pausedAt });
    case "begin":
      if (phase.name !== "ready" || pausedAt !== null) return quietly(state);
      return quietly(presentNext({ ...state, mode: input.mode }, input));
    case "override":
      return override(state, input.level, input);
    case "undo":
      return undo(state, input);
    case "voice":
      if (input.available === state.voiceAvailable) return quietly(state);
      return quietly({ ...state, voiceAvailable: input.available });
    default:
      if (phase.name !== "awaiting" || input.presentation !== state.presentation) {
        return quietly(state);
      }
      return duringTrial(state, phase, input);
  }
}

const BY_LEVEL = "by_level";
const FIELD_SIZES = [null, 1, 2, 3, 4];

/** Trying every deal is slow, and briefs are loaded for one assignment's settings. */
const dealable = new WeakMap<Briefs, Choice[]>();

function fieldSizes({ briefs, settings }: ConceptState): Choice[] {
  const sizes =
    dealable.get(briefs) ??
    FIELD_SIZES.filter((fieldSize) =>
      settings.targets.every(
        (key) => dealingProblems(briefs, { ...settings, fieldSize }, key).length === 0,
      ),
    ).map((size) => size ?? BY_LEVEL);
  dealable.set(briefs, sizes);
  return sizes;
}

function trialOffers({ settings, pausedAt }: ConceptState, trial: Trial): Offer[] {
  const stronger = promptsAbove(promptLevel(trial));
  const others = scoringOf(settings) === "use" ? [REFUSED, OTHER_REQUEST] : [];
  const responses = [...trial.layout.cards.keys(), ...others, NO_RESPONSE];
  return [
    // Cards are hidden during a pause, so nothing can be answered.
    ...(pausedAt === null ? [{ name: "observe", choices: responses }] : []),
    ...(nextCue(settings, trial) ? [{ name: "next_prompt" }] : []),
    ...(stronger.length > 0 ? [{ name: "prompt", choices: stronger }] : []),
  ].map((offer) => ({ ...offer, forTrial: true }));
}

function offers(state: ConceptState): Offer[] {
  const { phase, settings, undoable, adaptation } = state;
  if (phase.name === "ended") return [];
  const field = () => ({
    name: "field_size",
    choices: fieldSizes(state),
    current: settings.fieldSize ?? BY_LEVEL,
  });
  return [
    ...(phase.name === "awaiting" ? trialOffers(state, phase.trial) : []),
    // It names its entry, so that it can never take back a later one.
    ...(undoable ? [{ name: "undo", choices: [undoable.presentation] }] : []),
    ...(adapts(settings) ? [levelOffer(adaptation.level, topLevel(settings) ?? 1)] : []),
    // A probe's picture is new only once, so it is never taken away to be dealt again.
    ...(scoringOf(settings) === "probe" || isAssessment(settings) ? [] : [field()]),
  ];
}

/** Runs of right and wrong answers start afresh, as they were made with another field. */
const resize = (state: ConceptState, size: Choice | undefined, moment: Moment): ConceptState => ({
  ...withdraw(state, moment),
  settings: { ...state.settings, fieldSize: typeof size === "number" ? size : null },
  adaptation: atLevel(state.adaptation.level),
});

function obey(state: ConceptState, { name, chosen: [choice] }: Order, moment: Moment): Transition {
  const { phase, settings, mode } = state;
  if (name === "level") return override(state, Number(choice), moment);
  if (name === "field_size") return quietly(resize(state, choice, moment));
  if (name === "undo") return undo(state, moment);
  if (phase.name !== "awaiting") return quietly(state);

  const trial = { ...phase.trial, steered: true };
  if (name === "observe") {
    const observed = { ...state, mode: "observed" } as const;
    const next = respond(observed, { ...phase, trial }, choice as Response, moment);
    // The learner's own way of responding has not changed.
    return { ...next, state: { ...next.state, mode } };
  }
  const prompted =
    name === "prompt"
      ? { ...trial, supporterPrompt: choice as PromptLevel }
      : { ...trial, cue: nextCue(settings, trial) ?? trial.cue };
  return quietly({ ...state, phase: { ...phase, trial: prompted } });
}

function line(event: ConceptEvent): LogLine | null {
  if (event.kind === "correction") return { what: "taken_back" };
  if (event.kind === "override") return { what: "level", subject: event.detail.levelAfter };
  if (event.kind !== "trial") return null;
  const { payload, detail } = event;
  return {
    what: resultOfTrial(event),
    trial: detail.trial,
    subject: payload.concept_key,
    prompt: payload.prompt_level,
    ms: payload.latency_ms,
  };
}

const trial = ({ phase, presentation }: ConceptState) =>
  phase.name === "awaiting" ? { presentation, number: phase.trial.number } : null;

export const supervision = { trial, offers, obey, line };
