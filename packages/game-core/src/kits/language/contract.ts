import { z } from "zod";
import type { Activity } from "../../engine/activity";
import type { ActivityContract } from "../../engine/contract";
import type { Replaying, Still } from "../../engine/replay";
import { keySchema } from "../../engine/value-schemas";
import { briefSchemaOf } from "./brief-schema";
import { FEEDBACK_KEYS, stringKey } from "./briefs";
import { languageOutcomes } from "./outcomes/measures";
import { defaultSettings, type LanguageGame } from "./rules";
import {
  type ConceptEvent,
  conceptEventSchema,
  conceptInputSchema,
  conceptSettingsSchema,
  type TrialEvent,
} from "./schemas";
import { ABILITIES, conceptLearner } from "./simulated-learners";
import type { Template } from "./template";
import { FIRST_TEMPLATE, scoringOf, TEMPLATE_NAMES, teaches, templateOf } from "./templates";
import type { ConceptView, Feedback, TrialView } from "./view";
import { NO_RESPONSE, OTHER_REQUEST, REFUSED } from "./vocabulary";

function feedbackOn({ payload, detail }: TrialEvent, all: readonly ConceptEvent[]): Feedback {
  const { raw_response: raw, choice_asset_keys: cards } = payload;
  const unpictured = raw === NO_RESPONSE || raw === REFUSED || raw === OTHER_REQUEST;
  const response = unpictured ? raw : cards.indexOf(raw);
  const say = (kind: keyof typeof FEEDBACK_KEYS): Feedback => ({
    kind,
    messageKey: FEEDBACK_KEYS[kind],
    response,
  });
  const retried = all.some(
    (other) =>
      other.kind === "trial" &&
      other.detail.trial === detail.trial &&
      other.payload.attempt > payload.attempt,
  );
  const given = scoringOf(detail) === "use" && detail.choiceConcepts[cards.indexOf(raw)];

  if (retried && !payload.correct) return say("try_again");
  if (raw === NO_RESPONSE) return say("move_on");
  if (raw === REFUSED) return say("refused");
  if (given) return { kind: "given", messageKey: stringKey.given(given), response };
  if (!teaches(detail) || detail.assessment) return say("neutral");
  return say(payload.correct ? "correct" : "move_on");
}

/** An event does not say whether the screen or the supporter gave its prompt, so none is drawn. */
const cardsOf = ({ payload, detail }: TrialEvent): TrialView => ({
  presentation: detail.presentation,
  attempt: payload.attempt,
  instructionKey: detail.instructionKey,
  scene: detail.scene,
  reference: detail.reference,
  symbol: detail.symbol,
  cards: payload.choice_asset_keys.map((assetKey, index) => ({
    assetKey,
    labelKey: stringKey.label(detail.choiceConcepts[index] ?? payload.concept_key),
    symbol: assetKey,
  })),
  canRefuse: scoringOf(detail) === "use",
  hasPrompts: false,
  canHint: false,
  promptLevel: payload.prompt_level,
  cue: null,
  feedback: null,
  targetIndex: null,
});

function stillsOf(
  event: ConceptEvent,
  before: ConceptView,
  all: readonly ConceptEvent[],
): Still<ConceptView>[] {
  if (event.kind !== "trial") return [];
  const { payload, detail } = event;
  const trial = cardsOf(event);
  const shown: ConceptView = {
    ...before,
    phase: "awaiting",
    paused: false,
    instructionForm: detail.instructionForm,
    level: payload.difficulty,
    trialsDone: payload.attempt > 1 ? detail.trial : detail.trial - 1,
    trial,
  };
  const answered = { ...trial, feedback: feedbackOn(event, all) };
  return [
    { earlierMs: payload.latency_ms ?? 0, view: shown },
    {
      earlierMs: 0,
      view: { ...shown, phase: "feedback", trialsDone: detail.trial, trial: answered },
    },
  ];
}

export const languageReplay: Replaying<LanguageGame> = {
  isPaused: ({ paused }) => paused,
  isBlank: ({ trial }) => trial === null,
  stillsOf,
};

export const briefSchema = briefSchemaOf(TEMPLATE_NAMES);

export interface LanguageContract extends ActivityContract<LanguageGame> {
  readonly templates: readonly Template[];
  readonly outcomes: typeof languageOutcomes;
}

/** The contract of an activity that plays these templates, and takes no other. */
export const languageContract = (
  rules: Activity<LanguageGame>,
  templates: readonly Template[],
): LanguageContract => ({
  rules,
  templates,
  outcomes: languageOutcomes,
  replay: languageReplay,
  tryOut: ({ template = FIRST_TEMPLATE.name, targets }) =>
    defaultSettings(templateOf({ template }).name, targets),
  simulatedLearner: () => conceptLearner(() => ABILITIES.mastered),
  settings: conceptSettingsSchema.refine(
    ({ template }) => templates.some(({ name }) => name === template),
    { path: ["template"], error: "This activity has no such game" },
  ),
  fixedSettings: ["template"],
  reviewedAsContent: true,
  progress: z.strictObject({ level: z.int().nullable(), probed: z.array(keySchema) }),
  input: conceptInputSchema,
  event: conceptEventSchema,
  belongsTo: ({ payload }, { id, seed }) =>
    !("session_id" in payload) || (payload.session_id === id && payload.session_seed === seed),
});
