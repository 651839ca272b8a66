import {
  type ConceptEvent,
  type ConceptView,
  FEEDBACK_KEYS,
  type Feedback,
  NO_RESPONSE,
  OTHER_REQUEST,
  REFUSED,
  stringKey,
  type TrialEvent,
  type TrialView,
  teaches,
} from "@playpath/game-core/language";
import type { Still } from "../frame";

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
  const given = detail.template === "natural_routine" && detail.choiceConcepts[cards.indexOf(raw)];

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
  canRefuse: detail.template === "natural_routine",
  hasPrompts: false,
  canHint: false,
  promptLevel: payload.prompt_level,
  cue: null,
  feedback: null,
  targetIndex: null,
});

export function conceptStills(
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
