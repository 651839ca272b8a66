import { AIDS, type Aid, type Aids, type Condition } from "@playpath/game-core/language";
import { useFormatter, useTranslations } from "next-intl";
import { useNumbers } from "@/shared/charts/use-numbers";

export function useWording() {
  const t = useTranslations("results");
  const format = useFormatter();
  /** The lack of an aid goes without saying, unless that is what has just changed. */
  const aid = (name: Aid, aids: Aids, changes: readonly string[]) =>
    aids[name] || changes.includes(name) ? t(`aid.${name}`, { given: `${aids[name]}` }) : null;
  const facets = (condition: Omit<Condition, "level">, changes: readonly string[] = []) => ({
    task: t(`task.${condition.task}`),
    fieldSize: t("cards", { count: condition.fieldSize }),
    instructionForm: t(`instructionForm.${condition.instructionForm}`),
    inputMethod: t(`inputMethod.${condition.inputMethod}`),
    namedAloud: aid("namedAloud", condition, changes),
    ownBoard: aid("ownBoard", condition, changes),
    ownPhoto: aid("ownPhoto", condition, changes),
  });
  return {
    facets,
    condition: (condition: Omit<Condition, "level">) =>
      Object.values(facets(condition)).filter(Boolean).join(" · "),
    aids: (aids: Aids) => AIDS.flatMap((name) => aid(name, aids, []) ?? []),
    outOf: (count: number, total: number) => t("outOf", { count, total }),
    percent: useNumbers().percent,
    list: (items: readonly string[]) => format.list(items),
  };
}
