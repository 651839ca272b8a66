import type { BoardCondition, BoardTotals } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { useNumbers } from "@/shared/outcomes/numbers";
import type { ActivityWording, Series } from "@/shared/outcomes/wording";
import { useSettingWords } from "./assign/description";

export function useSetWording(): ActivityWording {
  const t = useTranslations("setResults");
  const general = useTranslations("results");
  const settings = useTranslations("assignSet");
  const words = useSettingWords();
  const { rate } = useNumbers();
  return {
    // No opponent, limit or penalty goes without saying, unless it is what has just changed.
    facets(condition: BoardCondition, changes) {
      const { rung, inputMethod, opponent, hints, timeLimitMs, penalty } = condition;
      const lifted = (facet: "opponent" | "timeLimitMs") =>
        changes.includes(facet) ? t(`lifted.${facet}`) : null;
      return {
        rung: settings("rung", { rung }),
        inputMethod: general(`inputMethod.${inputMethod}`),
        opponent: opponent ? words.opponent(opponent) : lifted("opponent"),
        hints: settings(`hints.${hints}`),
        timeLimitMs: timeLimitMs ? words.timeLimit(timeLimitMs) : lifted("timeLimitMs"),
        penalty: penalty !== "none" || changes.includes("penalty") ? words.penalty(penalty) : null,
      };
    },
    aside: ({ totals: { setsPerMinute } }: Series<object, BoardTotals>) =>
      setsPerMinute === null ? null : t("pace", { rate: rate(setsPerMinute) }),
  };
}
