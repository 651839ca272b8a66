import type { Audience } from "../../engine/activity";
import { isAssessment } from "../../engine/play/goal-play";
import { guaranteed } from "../../engine/result";
import { briefOf, FEEDBACK_KEYS, stringKey, symbolOf } from "./briefs";
import type { ConceptSettings } from "./schemas";
import type { ConceptState, Phase, Response, Trial } from "./state";
import { adapts, nextCue, promptLevel, topLevel, UNPROMPTED } from "./teaching";
import { scoringOf } from "./templates";
import { NO_RESPONSE, OTHER_REQUEST, REFUSED } from "./vocabulary";

export interface Feedback {
  readonly kind: keyof typeof FEEDBACK_KEYS | "given";
  readonly messageKey: string;
  readonly response: Response;
}

/** `index` is the card to point out. A verbal cue points at none. */
function cueOf({ cue: prompt, layout }: Trial) {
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

function trialView(state: ConceptState, audience: Audience) {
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
    /** The instruction, when it is given as a symbol. */
    symbol: layout.symbol,
    cards: layout.cards.map(({ assetKey, conceptKey }) => ({
      assetKey,
      labelKey: stringKey.label(conceptKey),
      /** What stands for this card on the AAC board. */
      symbol: symbolOf(briefOf(state.briefs, conceptKey)),
    })),
    canRefuse: scoringOf(settings) === "use",
    /** Whether the screen gives prompts in this game at all. */
    hasPrompts: nextCue(settings, UNPROMPTED) !== undefined,
    canHint: phase.name === "awaiting" && nextCue(settings, trial) !== undefined,
    promptLevel: promptLevel(trial),
    cue: cueOf(trial),
    feedback: phase.name === "feedback" ? feedbackOf(settings, phase) : null,
    /** Null for the learner. */
    targetIndex: audience === "supervisor" ? layout.targetIndex : null,
  };
}

export function view(state: ConceptState, audience: Audience) {
  const { phase, settings } = state;
  return {
    phase: phase.name,
    paused: state.pausedAt !== null,
    template: settings.template,
    instructionForm: settings.instructionForm,
    trialsDone: state.trialsDone,
    trialsInAll: settings.trials,
    level: state.adaptation.level,
    /** Null where the level cannot change. */
    topLevel: adapts(settings) ? topLevel(settings) : null,
    trial: trialView(state, audience),
    canUndo: state.undoable !== null && phase.name !== "ended",
    stopReason: phase.name === "ended" ? phase.reason : null,
  };
}

export type ConceptView = ReturnType<typeof view>;
export type TrialView = NonNullable<ConceptView["trial"]>;
