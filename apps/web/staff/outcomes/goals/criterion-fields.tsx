import {
  CRITERION_LIMITS,
  type Criterion,
  type GoalDefinition,
  MEASURES,
} from "@playpath/clinic/inputs";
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
  const { unit, cards } = MEASURES[measure];
  const bound = (key: "target" | keyof typeof CRITERION_LIMITS) => ({
    value: criterion[key],
    // An emptied field keeps its last number.
    onChange: (value: number) => Number.isNaN(value) || onChange({ ...criterion, [key]: value }),
  });
  const whole = (key: keyof typeof CRITERION_LIMITS) => {
    const { min: minValue, max: maxValue } = CRITERION_LIMITS[key];
    return { ...bound(key), minValue, maxValue, step: 1, label: t(key, { measure }) };
  };
  const fine = measure === "sets_per_minute" ? 0.1 : 1;

  return (
    <>
      <div className="grid gap-4 sm:grid-cols-2">
        <NumberField
          {...bound("target")}
          label={t("target", { measure })}
          {...(unit === "share"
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
        {unit === "share" && (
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
