import {
  type MovementSettings,
  RATINGS,
  REACH_LIMITS,
  type Reach,
  SAFETY_LIMITS,
} from "@playpath/game-core/movement";
import { Card, NumberField, TextField } from "@playpath/ui";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useId, useState } from "react";
import type { z } from "zod";
import { DizzinessPicture } from "../art/movement-pictures";

export interface SettingsDraft<Settings = MovementSettings> {
  values: Settings;
  /** Null while any field is at fault. */
  settings: Settings | null;
  change(change: Partial<Settings>): void;
  /** The fault in a field, or in anything within it. */
  errorAt(...path: [keyof Settings, ...string[]]): string | undefined;
}

/** Every field starts sound, so a fault shows as soon as it is made. */
export function useSettingsDraft<Settings>(
  schema: z.ZodType<Settings>,
  initial: Settings,
  settle: (values: Settings) => Settings = (values) => values,
): SettingsDraft<Settings> {
  const [values, setValues] = useState(initial);
  const { data, error } = schema.safeParse(settle(values));
  return {
    values,
    settings: data ?? null,
    change: (change) => setValues((before) => ({ ...before, ...change })),
    errorAt: (...path) =>
      error?.issues.find((issue) => path.every((key, depth) => issue.path[depth] === key))?.message,
  };
}

const REACH_NAMES = Object.keys(REACH_LIMITS) as (keyof Reach)[];

interface ReachFieldsProps {
  draft: SettingsDraft;
  names?: readonly (keyof Reach)[];
}

export function ReachFields({ draft, names = REACH_NAMES }: ReachFieldsProps) {
  const t = useTranslations("movement.reach");
  const { reach } = draft.values;
  return (
    <div className="grid @xs:grid-cols-2 gap-x-3 gap-y-4">
      {names.map((name) => (
        <NumberField
          key={name}
          label={t(`${name}.label`)}
          hint={t(`${name}.hint`)}
          error={draft.errorAt("reach", name)}
          value={reach[name]}
          onChange={(value) => draft.change({ reach: { ...reach, [name]: value } })}
          minValue={REACH_LIMITS[name].min}
          maxValue={REACH_LIMITS[name].max}
          step={1}
        />
      ))}
    </div>
  );
}

export function SafetyCard({ draft: { values, change, errorAt } }: { draft: SettingsDraft }) {
  const t = useTranslations("movement.safety");
  const common = useTranslations("common");
  return (
    <Card title={t("title")} description={t("lead")}>
      <div className="space-y-5">
        <DizzinessLimit
          limit={values.symptomLimit}
          onChange={(symptomLimit) => change({ symptomLimit })}
        />
        <TextField
          label={common("optional", { label: t("advice") })}
          hint={t("adviceHint")}
          error={errorAt("advice")}
          value={values.advice}
          onChange={(advice) => change({ advice })}
          rows={2}
        />
        <NumberField
          label={t("offlineDays")}
          hint={t("offlineHint")}
          value={values.offlineDays}
          onChange={(offlineDays) => change({ offlineDays })}
          minValue={SAFETY_LIMITS.offlineDays.min}
          maxValue={SAFETY_LIMITS.offlineDays.max}
          step={1}
          className="max-w-xs"
        />
      </div>
    </Card>
  );
}

/** The learner's own scale. Its top rating always ends play, so it cannot be chosen. */
function DizzinessLimit({ limit, onChange }: { limit: number; onChange: (limit: number) => void }) {
  const t = useTranslations("movement.safety");
  const id = useId();
  return (
    <fieldset aria-describedby={id}>
      <legend className="mb-2 font-semibold text-sm">{t("limit")}</legend>
      <div className="grid max-w-md grid-cols-5 gap-1.5">
        {RATINGS.map((rating) => (
          <label
            key={rating}
            className="has-focus-visible:focus-ring relative rounded-base border-2 p-1 text-center text-xs has-checked:border-primary has-checked:bg-primary-soft has-disabled:border-transparent"
          >
            <input
              type="radio"
              name={id}
              checked={rating === limit}
              disabled={rating > SAFETY_LIMITS.symptomLimit.max}
              onChange={() => onChange(rating)}
              className="absolute inset-0 z-1 size-full appearance-none opacity-0 enabled:cursor-pointer"
            />
            <DizzinessPicture rating={rating} className="w-full" />
            <span className="block font-semibold text-sm">
              {t("rating", { rating, top: RATINGS.length - 1 })}
            </span>{" "}
            <span className={clsx(rating > limit ? "font-semibold text-danger" : "text-muted")}>
              {t(rating > limit ? "ends" : "allowed")}
            </span>
          </label>
        ))}
      </div>
      <p id={id} className="mt-1.5 text-muted text-sm">
        {t("limitHint")}
      </p>
    </fieldset>
  );
}
