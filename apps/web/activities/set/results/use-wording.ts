import { useFormatter, useTranslations } from "next-intl";
import { useAssessmentFacet } from "@/shared/charts/use-assessment-facet";
import { useNumbers } from "@/shared/charts/use-numbers";
import { useSettingWords } from "../assign/use-wording";
import type { Figures, Series } from "./figures";

export function useWording() {
  const t = useTranslations("setResults");
  const general = useTranslations("results");
  const settings = useTranslations("assignSet");
  const words = useSettingWords();
  const assessmentOf = useAssessmentFacet();
  const format = useFormatter();
  const numbers = useNumbers();

  const percent = (share: number | null) => (share === null ? t("none") : numbers.percent(share));
  const decimal = (rate: number | null) =>
    rate === null
      ? t("none")
      : format.number(rate, { minimumFractionDigits: 1, maximumFractionDigits: 1 });
  const outOf = (count: number, total: number) => general("outOf", { count, total });

  /** No opponent, limit or penalty goes without saying, unless it is what has just changed. */
  function facets({
    condition,
    changes = [],
  }: Pick<Figures, "condition"> & { changes?: readonly string[] }) {
    const { rung, inputMethod, opponent, hints, timeLimitMs, penalty } = condition;
    const lifted = (facet: "opponent" | "timeLimitMs") =>
      changes.includes(facet) ? t(`lifted.${facet}`) : null;
    return {
      assessment: assessmentOf(condition.assessment, changes),
      rung: settings("rung", { rung }),
      inputMethod: general(`inputMethod.${inputMethod}`),
      opponent: opponent ? words.opponent(opponent) : lifted("opponent"),
      hints: settings(`hints.${hints}`),
      timeLimitMs: timeLimitMs ? words.timeLimit(timeLimitMs) : lifted("timeLimitMs"),
      penalty: penalty !== "none" || changes.includes("penalty") ? words.penalty(penalty) : null,
    };
  }

  /** Each figure, with the counts behind it. */
  const figures = (of: Figures): Record<Series, { value: string; counts: string | null }> => ({
    independentAccuracy: {
      value: percent(of.independentAccuracy),
      counts: outOf(of.independent, of.firstAttempts),
    },
    chance: { value: percent(of.chance), counts: null },
    setsPerMinute: {
      value: decimal(of.setsPerMinute),
      counts: t("found", { count: of.setsFound, seconds: Math.round(of.activeMs / 1000) }),
    },
    hintsPerBoard: {
      value: decimal(of.hintsPerBoard),
      counts: t("hintsOn", { count: of.hintsUsed, boards: of.firstAttempts }),
    },
  });

  const condition = (of: Figures) => Object.values(facets(of)).filter(Boolean).join(" · ");
  return { percent, outOf, facets, figures, condition };
}
