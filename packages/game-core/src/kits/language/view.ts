import type { Audience } from "../../engine/activity";
import { isAssessment } from "../../engine/play/goal-play";
import type { PromptLevel } from "../../engine/play/responses";
import { guaranteed } from "../../engine/result";
import type { StopReason } from "../../engine/vocabulary";
import { briefOf, FEEDBACK_KEYS, stringKey, symbolOf } from "./briefs";
import type { ConceptSettings } from "./schemas";
import type { ConceptState, Phase, Response, Trial } from "./state";
import { adapts, nextCue, promptLevel, topLevel, UNPROMPTED } from "./teaching";
import { scoringOf, type TemplateName } from "./templates";
import {
  type InstructionForm,
  NO_RESPONSE,
  OTHER_REQUEST,
  REFUSED,
  type ScreenPrompt,
} from "./vocabulary";

export interface Cue {
  readonly prompt: ScreenPrompt;
  /** The card to point out. A verbal cue points at none. */
  readonly index: number | null;
  readonly messageKey: string | null;
}

export interface Feedback {
  readonly kind: keyof typeof FEEDBACK_KEYS | "given";
  readonly messageKey: string;
  readonly response: Response;
}

export interface CardView {
  readonly assetKey: string;
  readonly labelKey: string;
  /** What stands for this card on the AAC board. */
  readonly symbol: string;
}

export interface TrialView {
  readonly presentation: number;
  readonly attempt: number;
  readonly instructionKey: string;
  readonly scene: string | null;
  readonly reference: string | null;
  /** The instruction, when it is given as a symbol. */
  readonly symbol: string | null;
  readonly cards: readonly CardView[];
  readonly canRefuse: boolean;
  /** Whether the screen gives prompts in this game at all. */
  readonly hasPrompts: boolean;
  readonly canHint: boolean;
  readonly promptLevel: PromptLevel;
  readonly cue: Cue | null;
  readonly feedback: Feedback | null;
  /** Null for the learner. */
  readonly targetIndex: number | null;
}

export interface ConceptView {
  readonly phase: Phase["name"];
  readonly paused: boolean;
  readonly template: TemplateName;
  readonly instructionForm: InstructionForm;
  readonly trialsDone: number;
  readonly trialsInAll: number;
  readonly level: number;
  /** Null where the level cannot change. */
  readonly topLevel: number | null;
  readonly trial: TrialView | null;
  readonly canUndo: boolean;
  readonly stopReason: StopReason | null;
}

function cueOf({ cue: prompt, layout }: Trial): Cue | null {
  if (!prompt) return null;
  if (prompt === "verbal_cue") {
    return { prompt, index: null, messageKey: stringKey.verbalCue(layout.conceptKey) };
  }
  const messageKey = prompt === "full_model" ? stringKey.model(layout.conceptKey) : null;
  return { prompt, index: layout.targetIndex, messageKey };
}

function feedbackOf(
  settings: ConceptSettings,
  phase: Extract<Phase, { name: "feedback" }>,
): Feedback {
  const scoring = scoringOf(settings);
  const { response, retry, trial } = phase;
  const say = (kind: keyof typeof FEEDBACK_KEYS) => ({
    kind,
    messageKey: FEEDBACK_KEYS[kind],
    response,
  });
  if (retry) return say("try_again");
  if (response === NO_RESPONSE) return say("move_on");
  if (response === REFUSED) return say("refused");
  // A probe must not tell right from wrong.
  if (scoring === "probe" || response === OTHER_REQUEST) return say("neutral");
  if (scoring === "use") {
    const { conceptKey } = guaranteed(trial.layout.cards[response], "a chosen card");
    return { kind: "given", messageKey: stringKey.given(conceptKey), response };
  }
  if (isAssessment(settings)) return say("neutral");
  return say(response === trial.layout.targetIndex ? "correct" : "move_on");
}

function trialView(state: ConceptState, audience: Audience): TrialView | null {
  const { phase, settings } = state;
  if (!("trial" in phase)) return null;
  const { trial } = phase;
  const { layout } = trial;
  return {
    presentation: state.presentation,
    attempt: trial.attempt,
    instructionKey: layout.instructionKey,
    scene: layout.scene,
    reference: layout.reference,
    symbol: layout.symbol,
    cards: layout.cards.map(({ assetKey, conceptKey }) => ({
      assetKey,
      labelKey: stringKey.label(conceptKey),
      symbol: symbolOf(briefOf(state.briefs, conceptKey)),
    })),
    canRefuse: scoringOf(settings) === "use",
    hasPrompts: nextCue(settings, UNPROMPTED) !== undefined,
    canHint: phase.name === "awaiting" && nextCue(settings, trial) !== undefined,
    promptLevel: promptLevel(trial),
    cue: cueOf(trial),
    feedback: phase.name === "feedback" ? feedbackOf(settings, phase) : null,
    targetIndex: audience === "supervisor" ? layout.targetIndex : null,
  };
}

export function view(state: ConceptState, audience: Audience): ConceptView {
  const { phase, settings } = state;
  return {
    phase: phase.name,
    paused: state.pausedAt !== null,
    template: settings.template,
    instructionForm: settings.instructionForm,
    trialsDone: state.trialsDone,
    trialsInAll: settings.trials,
    level: state.adaptation.level,
    topLevel: adapts(settings) ? topLevel(settings) : null,
    trial: trialView(state, audience),
    canUndo: state.undoable !== null && phase.name !== "ended",
    stopReason: phase.name === "ended" ? phase.reason : null,
  };
}
