import type { BoardCondition, BoardTotals } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { useNumbers } from "@/shared/charts/use-numbers";
import type { ActivityWording, Series } from "@/shared/outcomes/wording";
import { useWording } from "./results/use-wording";

export function useSetWording(): ActivityWording {
  const t = useTranslations("setResults");
  const words = useWording();
  const { rate } = useNumbers();
  return {
    facets(condition: BoardCondition, changes) {
      const { assessment: _, ...facets } = words.facets({ condition, changes });
      return facets;
    },
    aside: ({ totals: { setsPerMinute } }: Series<object, BoardTotals>) =>
      setsPerMinute === null ? null : t("pace", { rate: rate(setsPerMinute) }),
  };
}
