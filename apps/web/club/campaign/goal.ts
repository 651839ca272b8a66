import { type Stage, setupFor } from "@playpath/game-core/club";
import { useFormatter, useTranslations } from "next-intl";
import { useClub } from "@/club/store";
import { clockText } from "@/kits/cards/match/play-time";

/** A stage as this player will meet it, since their pace stretches its clock. */
export function useStage({ number, goal, opponents }: Stage) {
  const t = useTranslations("club");
  const format = useFormatter();
  const mode = { kind: "campaign", stage: number } as const;
  const { rules } = setupFor(mode, useClub().matchOptions, 0);
  const values = {
    count: rules.targetScore ?? 0,
    time: clockText(rules.timeLimitMs ?? 0),
    rivals: format.list(opponents.map((tier) => t(`setup.tier.${tier}`))),
  };
  const kind = goal === "outscore" && rules.timeLimitMs ? "outscore_in_time" : goal;
  return { mode, rules, goal: t(`campaign.goal.${kind}`, values) };
}
