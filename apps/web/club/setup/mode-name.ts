import type { MatchResult } from "@playpath/game-core/club";
import { useTranslations } from "next-intl";
import { useCalendarDate } from "@/club/daily/calendar-date";

export function useModeName(): (mode: MatchResult["mode"]) => string {
  const t = useTranslations("club.setup");
  const formatDate = useCalendarDate();
  return (mode) => {
    switch (mode.kind) {
      case "practice":
        return t("practice.title");
      case "versus":
        return t("named.versus", { tier: t(`tier.${mode.tier}`) });
      case "campaign":
        return t("named.campaign", { stage: mode.stage });
      case "daily":
        return t("named.daily", { date: formatDate(mode.date, { day: "numeric", month: "long" }) });
      case "pass_and_play":
        return t("named.pass_and_play", { players: mode.players });
      case "online":
        return t(`named.online.${mode.room}`);
    }
  };
}
