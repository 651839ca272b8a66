import { useTranslations } from "next-intl";
import type { Goal, GoalPoint } from "./goal";

const NAMED = ["fieldSize", "instructionForm", "inputMethod", "targets"] as const;

/** In a few words, what began the stretch of a chart that starts at this point. */
export function useChangeWording({ activity }: Goal) {
  const t = useTranslations("goals");
  return ({ changes, phase, level }: GoalPoint): string => {
    if (changes.length === 0 || changes.includes("phase")) return t(`phase.${phase}`);
    if (changes.includes("level")) return t("change.level", { level, activity });
    return t(`change.${NAMED.find((facet) => changes.includes(facet)) ?? "other"}`);
  };
}
