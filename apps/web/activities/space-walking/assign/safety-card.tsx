import { RATINGS, SAFETY_LIMITS } from "@playpath/game-core/movement";
import { Card, NumberField, TextField } from "@playpath/ui";
import clsx from "clsx";
import { useTranslations } from "next-intl";
import { useId } from "react";
import { DizzinessPicture } from "../art/dizziness-picture";
import type { WalkDraft } from "./use-walk-draft";

export function SafetyCard({ draft: { values, change, errorAt } }: { draft: WalkDraft }) {
  const t = useTranslations("assignWalk.safety");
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
  const t = useTranslations("assignWalk.safety");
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
