import type { GroupSettings } from "@playpath/game-core/cards/online";
import { useTranslations } from "next-intl";
import type { ActivityWording, Series } from "@/shared/outcomes/wording";

export function useGroupWording(): ActivityWording {
  const t = useTranslations();

  function table({ cooperative, boardSize: cards, smallDeck, learners }: GroupSettings): string {
    const mode = t("groups.mode", { cooperative: `${cooperative}` });
    return t("set_group.table", { mode, cards, small: `${smallDeck}`, learners });
  }

  return {
    facets: (condition: GroupSettings) => ({ table: table(condition) }),
    statements: (series: readonly Series<GroupSettings, { claims: number }>[]) =>
      series.map(({ condition, score: setsFound, trials: rounds, totals: { claims } }) =>
        t("set_group.statement", { condition: table(condition), setsFound, claims, rounds }),
      ),
    forFamily: (series, name) =>
      series.map(({ score: setsFound, trials: rounds }) =>
        t("set_group.forFamily", { name, setsFound, rounds }),
      ),
  };
}
