import type { Replaying, Still } from "../../engine/replay";
import { FEEDBACK_KEYS, stringKey } from "./briefs";
import type { LanguageGame } from "./rules";
import type { ConceptEvent, TrialEvent } from "./schemas";
import { scoringOf, teaches } from "./templates";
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
