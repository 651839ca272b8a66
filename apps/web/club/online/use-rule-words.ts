import { LOCK_OUT_MS } from "@playpath/game-core/cards";
import type { PrivateRules } from "@playpath/game-core/cards/online";
import { useTranslations } from "next-intl";

/** A match's rules in one line. */
export function useRuleWords(): (rules: PrivateRules) => string {
  const t = useTranslations("club.online.rules");
  return ({ boardSize, targetScore, timeLimitMs, penalty }) =>
    [
      t("cards", { count: boardSize }),
      targetScore === null ? t("deck") : t("target", { count: targetScore }),
      timeLimitMs === null ? t("untimed") : t("minutes", { count: timeLimitMs / 60_000 }),
      t(`penalty.${penalty}`, { seconds: LOCK_OUT_MS / 1_000 }),
    ].join(" · ");
}
