import { MINUTE_MS } from "@playpath/game-core";
import { PENALTIES } from "@playpath/game-core/cards";
import { SET_LIMITS } from "@playpath/game-core/set";
import { NumberField, Select, Switch } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { FieldsProps } from "./fields";
import { useSettingWords } from "./use-wording";

const FIRST_LIMIT_MS = 5 * MINUTE_MS;
const AIDS = ["colourBlind", "shapeAssist", "flat"] as const;

export function AdvancedFields({ settings, onChange }: FieldsProps) {
  const t = useTranslations("assignSet");
  const words = useSettingWords();
  const { penalty, timeLimitMs, appearance } = settings;
  return (
    <div className="flex flex-col gap-6">
      <Select
        label={t("penalty.label")}
        value={penalty}
        onChange={(chosen) => onChange({ penalty: chosen })}
        options={PENALTIES.map((value) => ({ value, label: words.penalty(value) }))}
        className="max-w-xs"
      />
      <div>
        <Switch
          label={t("time.label")}
          hint={t("time.hint")}
          isSelected={timeLimitMs !== null}
          onChange={(timed) => onChange({ timeLimitMs: timed ? FIRST_LIMIT_MS : null })}
        />
        {timeLimitMs !== null && (
          <NumberField
            label={t("time.minutes")}
            value={timeLimitMs / MINUTE_MS}
            onChange={(minutes) => onChange({ timeLimitMs: minutes * MINUTE_MS })}
            minValue={SET_LIMITS.timeLimitMs.min / MINUTE_MS}
            maxValue={SET_LIMITS.timeLimitMs.max / MINUTE_MS}
            step={0.5}
            className="ms-13 mt-3 max-w-44"
          />
        )}
      </div>
      <fieldset className="flex flex-col gap-3">
        <legend className="font-semibold text-sm">{t("appearance.title")}</legend>
        <p className="text-muted text-sm">{t("appearance.lead")}</p>
        {AIDS.map((aid) => (
          <Switch
            key={aid}
            label={t(`appearance.${aid}`)}
            hint={t(`appearance.${aid}Hint`)}
            isSelected={appearance[aid]}
            onChange={(on) => onChange({ appearance: { ...appearance, [aid]: on } })}
          />
        ))}
      </fieldset>
    </div>
  );
}
