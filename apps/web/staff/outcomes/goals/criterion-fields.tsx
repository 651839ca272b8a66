import { type GoalDefinition, isInRounds, isShare, isWithCards } from "@playpath/clinic/inputs";
import { CRITERION_LIMITS, type Criterion } from "@playpath/game-core";
import { Checkbox, Disclosure, NumberField, TextField } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { ComponentProps, ReactNode } from "react";
import { useGoalWording } from "./use-goal-wording";

interface CriterionFieldsProps {
  goal: GoalDefinition;
  onChange(criterion: Criterion): void;
  date: Pick<ComponentProps<typeof TextField>, "value" | "onChange" | "error">;
  /** Stands between the statement and the folded settings. */
  children: ReactNode;
}

export function CriterionFields({ goal, onChange, date, children }: CriterionFieldsProps) {
  const t = useTranslations("goals.form");
  const words = useGoalWording();
  const { measure, criterion } = goal;
  const cards = isWithCards(goal);
  const bound = (key: "target" | keyof typeof CRITERION_LIMITS) => ({
    value: criterion[key],
    // An emptied field keeps its last number.
    onChange: (value: number) => Number.isNaN(value) || onChange({ ...criterion, [key]: value }),
  });
  const whole = (key: keyof typeof CRITERION_LIMITS) => {
    const { min: minValue, max: maxValue } = CRITERION_LIMITS[key];
    const label = key === "trials" ? words.term(measure, "trialsADay") : t(key);
    return { ...bound(key), minValue, maxValue, step: 1, label };
  };
  const fine = isInRounds(goal) ? 1 : 0.1;

  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <NumberField
          {...bound("target")}
          label={words.term(measure, "target")}
          {...(isShare(goal)
            ? { minValue: 0.01, maxValue: 1, step: 0.01, formatOptions: { style: "percent" } }
            : { minValue: fine, maxValue: 1000, step: fine })}
        />
        <TextField {...date} type="date" label={t("date")} />
      </div>
      <p aria-live="polite" className="rounded-base bg-paper p-4 font-semibold">
        {words.statement(goal)}
      </p>
      {children}
      <Disclosure title={t("more")}>
        <div className="grid gap-4 sm:grid-cols-2">
          <NumberField {...whole("trials")} />
          <NumberField {...whole("days")} />
          {cards && <NumberField {...whole("fieldSize")} hint={t("fieldSizeHint")} />}
          {cards && <NumberField {...whole("exemplars")} />}
          <NumberField {...whole("baselineSessions")} />
        </div>
        {isShare(goal) && (
          <Checkbox
            className="mt-4"
            label={t("luckCheck")}
            hint={t("luckCheckHint")}
            isSelected={criterion.luckCheck === true}
            onChange={(luckCheck) => onChange({ ...criterion, luckCheck })}
          />
        )}
      </Disclosure>
    </>
  );
}
