import {
  actOf,
  aidsOf,
  outcomeOf,
  scoringOf,
  type TrialEvent,
  teaches,
} from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import { type Facts, useOutcomeWords } from "@/shared/outcomes/wording";
import { useConceptWords } from "./wording";

export function useTrialFacts() {
  const t = useTranslations();
  const { aids } = useConceptWords();
  const { percent, seconds } = useOutcomeWords();
  return (event: TrialEvent, labelOf: (key: string) => string): Facts => {
    const { payload, detail } = event;
    const { choice_asset_keys: cards, attempt } = payload;
    const use = scoringOf(detail) === "use";
    const chosen = detail.choiceConcepts[cards.indexOf(payload.raw_response)];
    return {
      title: t("replay.facts.trial", { number: detail.trial, attempt }),
      outcome: t(`results.outcome.${use ? actOf(event) : outcomeOf(event)}`),
      rows: {
        target: labelOf(payload.concept_key),
        chosen: chosen && labelOf(chosen),
        prompt: t(`results.promptLevel.${payload.prompt_level}`),
        latency: seconds(payload.latency_ms),
        mode: t(`results.mode.${payload.response_mode}`),
        instruction: t(`results.instructionForm.${detail.instructionForm}`),
        aids: aids(aidsOf(event)).join(" · ") || false,
        level: teaches(detail) && `${payload.difficulty}`,
        chance: !use && percent(1 / cards.length),
      },
    };
  };
}
