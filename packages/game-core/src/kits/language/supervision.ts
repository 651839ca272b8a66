import type { Moment } from "../../engine/activity";
import { isAssessment } from "../../engine/play/goal-play";
import { type PromptLevel, promptsAbove } from "../../engine/play/responses";
import {
  type Choice,
  type LogLine,
  levelOffer,
  type Offer,
  type Order,
} from "../../engine/supervision";
import { actOf, outcomeOf } from "./answers";
import type { Briefs } from "./briefs";
import { dealingProblems } from "./content";
import { override, quietly, respond, type Transition, undo, withdraw } from "./flow";
import type { ConceptEvent } from "./schemas";
import type { ConceptState, Response, Trial } from "./state";
import { adapts, atLevel, nextCue, promptLevel, topLevel } from "./teaching";
import { scoringOf } from "./templates";
import { NO_RESPONSE, OTHER_REQUEST, REFUSED } from "./vocabulary";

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
    what: scoringOf(detail) === "use" ? actOf(event) : outcomeOf(event),
    trial: detail.trial,
    subject: payload.concept_key,
    prompt: payload.prompt_level,
    ms: payload.latency_ms,
  };
}

const trial = ({ phase, presentation }: ConceptState) =>
  phase.name === "awaiting" ? { presentation, number: phase.trial.number } : null;

export const supervision = { trial, offers, obey, line };
