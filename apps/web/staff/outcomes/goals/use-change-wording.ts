import { useTranslations } from "next-intl";
import type { GoalPoint } from "./goal";

const NAMED = [
  "target",
  "level",
  "fieldSize",
  "instructionForm",
  "inputMethod",
  "targets",
  "namedAloud",
  "ownBoard",
  "ownPhoto",
] as const;

/** In a few words, what began the stretch of a chart that starts at this point. */
export function useChangeWording() {
  const t = useTranslations("goals");
  return ({ changes, phase }: GoalPoint): string => {
    if (changes.length === 0 || changes.includes("phase")) return t(`phase.${phase}`);
    return t(`change.${NAMED.find((facet) => changes.includes(facet)) ?? "other"}`);
  };
}
