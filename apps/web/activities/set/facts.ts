import type { Attribute } from "@playpath/game-core/cards";
import type { GroupEvent } from "@playpath/game-core/cards/online";
import { type ClaimEvent, outcomeOfClaim } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { type Facts, useOutcomeWords } from "@/shared/outcomes/wording";

/** Lists the attributes that a claim broke. */
export function useBroken() {
  const t = useTranslations("setResults.attribute");
  const { list } = useOutcomeWords();
  return ({ broken }: { broken: readonly Attribute[] }) => list(broken.map((name) => t(name)));
}

export function useClaimFacts() {
  const t = useTranslations();
  const attributes = useBroken();
  const { percent, seconds } = useOutcomeWords();
  return (event: ClaimEvent): Facts => {
    const { board, attempt, rung, hints, prompt, latencyMs, mode, chance } = event.payload;
    return {
      title: t("replay.facts.board", { number: board, attempt }),
      outcome: t(`setClaims.outcome.${outcomeOfClaim(event)}`),
      rows: {
        broke: attributes(event.payload),
        hints: `${hints}`,
        prompt: prompt !== undefined && t(`results.promptLevel.${prompt}`),
        latency: seconds(latencyMs),
        mode: t(`results.mode.${mode}`),
        rung: `${rung}`,
        chance: percent(chance),
      },
    };
  };
}

export function useGroupClaimFacts() {
  const t = useTranslations();
  const attributes = useBroken();
  const { seconds } = useOutcomeWords();
  return ({ payload }: Extract<GroupEvent, { kind: "claim" }>): Facts => ({
    title: t("replay.facts.claim"),
    outcome: t(payload.correct ? "groups.record.right" : "setClaims.outcome.wrong"),
    rows: { broke: attributes(payload), sinceChange: seconds(payload.latencyMs) },
  });
}
