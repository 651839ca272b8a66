import type { Moment, StepOf } from "../../engine/activity";
import { assessmentMark, isAssessment } from "../../engine/play/goal-play";
import { isSupporterEntry } from "../../engine/play/responses";
import { openRandom } from "../../engine/random";
import { guaranteed } from "../../engine/result";
import type { StopReason } from "../../engine/vocabulary";
import { deal, targetCard } from "./deal";
import type { ConceptEvent, StopEvent, TrialEvent } from "./schemas";
import {
  type ConceptState,
  firstTarget,
  instructionFormOf,
  type Phase,
  type Response,
  type Trial,
} from "./state";
import {
  adapt,
  adapts,
  atLevel,
  clampLevel,
  nextCue,
  promptLevel,
  shift,
  UNPROMPTED,
} from "./teaching";
import { scoringOf, teaches } from "./templates";
import { NO_RESPONSE } from "./vocabulary";

/** In Use, asking for something else is communication, not an error. A timeout is never one. */
function score(state: ConceptState, trial: Trial, response: Response): boolean | null {
  if (typeof response !== "number") return null;
  if (response === trial.layout.targetIndex) return true;
  return scoringOf(state.settings) === "use" ? null : false;
}

const isOverridden = ({ overridden, settings, assignedFieldSize }: ConceptState) =>
  overridden || settings.fieldSize !== assignedFieldSize;

const sessionKeys = (state: ConceptState) =>
  ({ schema_version: 1, session_id: state.playSessionId, session_seed: state.seed }) as const;

function trialEvent(
  state: ConceptState,
  trial: Trial,
  outcome: { response: Response; latencyMs: number | null; levelAfter: number; wall: number },
): TrialEvent {
  const { layout } = trial;
  const { response } = outcome;
  return {
    kind: "trial",
    version: 1,
    payload: {
      ...sessionKeys(state),
      concept_key: layout.conceptKey,
      node_key: layout.nodeKey,
      game_key: layout.gameKey,
      language: state.language,
      stimulus_asset_key: targetCard(layout).assetKey,
      choice_asset_keys: layout.cards.map((card) => card.assetKey),
      target_index: layout.targetIndex,
      response_mode: state.mode,
      raw_response:
        typeof response === "number"
          ? guaranteed(layout.cards[response], "a chosen card").assetKey
          : response,
      correct: score(state, trial, response),
      prompt_level: promptLevel(trial),
      attempt: trial.attempt,
      latency_ms: outcome.latencyMs,
      difficulty: layout.level,
      clinician_override: isOverridden(state) || trial.steered,
      stop_reason: null,
      timestamp_utc: new Date(outcome.wall).toISOString(),
    },
    detail: {
      trial: trial.number,
      presentation: state.presentation,
      template: state.settings.template,
      instructionForm: instructionFormOf(state),
      instructionKey: layout.instructionKey,
      reference: layout.reference,
      symbol: layout.symbol,
      scene: layout.scene,
      choiceConcepts: layout.cards.map((card) => card.conceptKey),
      replays: trial.replays,
      ...(trial.aids.length > 0 && { aids: [...trial.aids] }),
      levelAfter: outcome.levelAfter,
      ...assessmentMark(isAssessment(state.settings)),
    },
  };
}

function stopEvent(
  state: ConceptState,
  outcome: { reason: StopReason; levelAfter: number; wall: number },
): StopEvent {
  const { conceptKey, game } = firstTarget(state);
  const { phase } = state;
  const probeShowing = phase.name === "awaiting" && scoringOf(state.settings) === "probe";
  return {
    kind: "stop",
    version: 1,
    payload: {
      ...sessionKeys(state),
      concept_key: conceptKey,
      node_key: game.node_key,
      game_key: game.game_key,
      language: state.language,
      stimulus_asset_key: null,
      choice_asset_keys: [],
      target_index: null,
      response_mode: state.mode,
      raw_response: null,
      correct: null,
      prompt_level: "independent",
      attempt: null,
      latency_ms: null,
      difficulty: state.adaptation.level,
      clinician_override: isOverridden(state),
      stop_reason: outcome.reason,
      timestamp_utc: new Date(outcome.wall).toISOString(),
    },
    detail: {
      levelAfter: outcome.levelAfter,
      unansweredProbe: probeShowing ? targetCard(phase.trial.layout) : null,
    },
  };
}

export type Transition = StepOf<ConceptState, ConceptEvent>;

export type Awaiting = Extract<Phase, { name: "awaiting" }>;

export const quietly = (state: ConceptState): Transition => ({ state, events: [] });

export const playClock = (state: ConceptState, { at }: Moment) =>
  (state.pausedAt ?? at) - state.pausedMs;

export function present(state: ConceptState, trial: Trial, moment: Moment): ConceptState {
  const phase: Phase = { name: "awaiting", since: playClock(state, moment), trial };
  return { ...state, phase, presentation: state.presentation + 1 };
}

export function presentNext(state: ConceptState, moment: Moment): ConceptState {
  const random = openRandom(state.random);
  const { layout, dealer } = deal(state, state.adaptation.level, random);
  const trial: Trial = {
    ...UNPROMPTED,
    layout,
    dealerAfter: dealer,
    number: state.trialsDone + 1,
    attempt: 1,
    replays: 0,
    aids: [],
    reopened: false,
    steered: false,
  };
  return present({ ...state, random: random.state() }, trial, moment);
}

/** Records the raw response, adapts to a first attempt, and lines up a prompted retry. */
export function respond(
  state: ConceptState,
  { trial: shown, since }: Awaiting,
  response: Response,
  moment: Moment,
): Transition {
  const now = playClock(state, moment);
  const bySupporter = isSupporterEntry(state.mode);
  // The feedback on an entry since taken back has shown the learner the answer.
  const tells = teaches(state.settings) && !isAssessment(state.settings);
  const forewarned = shown.reopened && !bySupporter && tells;
  const trial: Trial = forewarned ? { ...shown, cue: shown.cue ?? "visual_cue" } : shown;
  const timed = response !== NO_RESPONSE && !trial.reopened;
  const right = score(state, trial, response) === true;
  const adaptation =
    trial.attempt > 1
      ? state.adaptation
      : adapt(state.settings, state.adaptation, {
          exemplar: targetCard(trial.layout).assetKey,
          right,
          independent: promptLevel(trial) === "independent",
        });
  const cue = right ? undefined : nextCue(state.settings, trial);
  const retry = cue
    ? { ...trial, cue, attempt: trial.attempt + 1, replays: 0, reopened: false }
    : null;
  const { random, dealer, overridden, trialsDone, presentation } = state;
  const before = {
    random,
    dealer,
    overridden,
    trialsDone,
    presentation,
    adaptation: state.adaptation,
  };

  return {
    state: {
      ...state,
      adaptation,
      overridden: state.overridden && adaptation.level === state.adaptation.level,
      dealer: trial.dealerAfter,
      trialsDone: trial.number,
      undoable: bySupporter ? { ...before, trial } : null,
      phase: { name: "feedback", since: now, trial, response, retry },
    },
    events: [
      trialEvent(state, trial, {
        response,
        latencyMs: timed ? Math.max(0, Math.round(now - since)) : null,
        levelAfter: adaptation.level,
        wall: moment.wall,
      }),
    ],
  };
}

/** Nothing is edited: a correction is appended, and the trial returns to be entered again. */
export function undo(state: ConceptState, moment: Moment): Transition {
  if (!state.undoable) return quietly(state);
  const { trial, presentation, ...before } = state.undoable;
  return {
    state: present({ ...state, ...before, undoable: null }, { ...trial, reopened: true }, moment),
    events: [{ kind: "correction", version: 1, payload: { presentation }, detail: {} }],
  };
}

/** Distress also lowers the level that the learner comes back to. */
export function stop(state: ConceptState, reason: StopReason, { wall }: Moment): Transition {
  const adaptation =
    reason === "distress" ? shift(state.settings, state.adaptation, -1) : state.adaptation;
  return {
    state: { ...state, adaptation, pausedAt: null, phase: { name: "ended", reason } },
    events: [stopEvent(state, { reason, levelAfter: adaptation.level, wall })],
  };
}

/** Takes away the cards now showing, unscored, and any retry that was still to come. */
export function withdraw(state: ConceptState, moment: Moment): ConceptState {
  const phase: Phase =
    state.phase.name === "ready"
      ? state.phase
      : state.phase.name === "feedback"
        ? { ...state.phase, retry: null }
        : { name: "between", since: playClock(state, moment), retry: null };
  return { ...state, phase, undoable: null };
}

export function override(state: ConceptState, wanted: number, moment: Moment): Transition {
  const levelBefore = state.adaptation.level;
  const levelAfter = clampLevel(state.settings, wanted);
  if (!adapts(state.settings) || levelAfter === levelBefore) return quietly(state);
  return {
    state: { ...withdraw(state, moment), adaptation: atLevel(levelAfter), overridden: true },
    events: [{ kind: "override", version: 1, payload: { levelBefore }, detail: { levelAfter } }],
  };
}
