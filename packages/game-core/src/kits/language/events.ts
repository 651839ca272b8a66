import { assessmentMark, isAssessment } from "../../engine/play/goal-play";
import { guaranteed } from "../../engine/result";
import type { StopReason } from "../../engine/vocabulary";
import { targetCard } from "./deal";
import type { StopEvent, TrialEvent } from "./schemas";
import {
  type ConceptState,
  firstTarget,
  instructionFormOf,
  type Response,
  type Trial,
} from "./state";
import { promptLevel } from "./teaching";
import { scoringOf } from "./templates";

/** In Use, asking for something else is communication, not an error. A timeout is never one. */
export function score(state: ConceptState, trial: Trial, response: Response): boolean | null {
  if (typeof response !== "number") return null;
  if (response === trial.layout.targetIndex) return true;
  return scoringOf(state.settings) === "use" ? null : false;
}

const isOverridden = ({ overridden, settings, assignedFieldSize }: ConceptState) =>
  overridden || settings.fieldSize !== assignedFieldSize;

const sessionKeys = (state: ConceptState) =>
  ({ schema_version: 1, session_id: state.playSessionId, session_seed: state.seed }) as const;

export function trialEvent(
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

export function stopEvent(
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
