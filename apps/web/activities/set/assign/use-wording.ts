import { MINUTE_MS } from "@playpath/game-core";
import { LOCK_OUT_MS, type Opponent, type Penalty } from "@playpath/game-core/cards";
import { rungAt } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";

/** SET's settings in words, the same wherever staff meet them. */
export function useSettingWords() {
  const t = useTranslations("assignSet");
  return {
    task: (rung: number) => t(`task.${rungAt(rung).task}`),
    demand: (rung: number) => t("demand", { ...rungAt(rung) }),
    opponent: ({ tier, pace }: Opponent) => t("opponent", { tier: t(`tier.${tier}`), pace }),
    penalty: (penalty: Penalty) => t(`penalty.${penalty}`, { seconds: LOCK_OUT_MS / 1000 }),
    timeLimit: (ms: number) => t("time.limit", { minutes: ms / MINUTE_MS }),
  };
}
