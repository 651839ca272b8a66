import type { Condition } from "@playpath/game-core/concepts";
import { useFormatter, useTranslations } from "next-intl";

export function useWording() {
  const t = useTranslations("results");
  const format = useFormatter();
  const facets = (condition: Condition) => ({
    task: t(`task.${condition.task}`),
    fieldSize: t("cards", { count: condition.fieldSize }),
    instructionForm: t(`instructionForm.${condition.instructionForm}`),
    inputMethod: t(`inputMethod.${condition.inputMethod}`),
  });
  return {
    facets,
    condition: (condition: Condition) => Object.values(facets(condition)).join(" · "),
    outOf: (count: number, total: number) => t("outOf", { count, total }),
    percent: (share: number) => format.number(share, { style: "percent" }),
    list: (items: readonly string[]) => format.list(items),
  };
}
