import { TIER_NAMES, TIERS } from "@playpath/game-core/cards";
import { HINT_POLICIES, SET_LIMITS } from "@playpath/game-core/set";
import { Card, NumberField, Select } from "@playpath/ui";
import { useTranslations } from "next-intl";
import type { FieldsProps } from "./fields";

const OPPONENTS = ["none", ...TIER_NAMES] as const;

export function RoundFields({ settings, onChange }: FieldsProps) {
  const t = useTranslations("assignSet");
  const { sets, hints, hintDelayMs, opponent, pace } = settings;
  const slowed = (ms: number) => Math.round((ms * pace) / 1000);
  return (
    <Card title={t("round.title")}>
      <div className="grid @xl:grid-cols-2 items-start gap-x-3 gap-y-5">
        <NumberField
          label={t("round.boards")}
          value={sets}
          onChange={(count) => onChange({ sets: count })}
          minValue={SET_LIMITS.sets.min}
          maxValue={SET_LIMITS.sets.max}
          step={1}
        />
        <Select
          label={t("round.hints")}
          hint={hints !== "off" && t("round.hintsHint")}
          value={hints}
          onChange={(policy) => onChange({ hints: policy })}
          options={HINT_POLICIES.map((value) => ({ value, label: t(`hints.${value}`) }))}
          className="@xl:col-start-1"
        />
        {hints === "offered" && (
          <NumberField
            label={t("round.hintDelay")}
            value={hintDelayMs / 1000}
            onChange={(seconds) => onChange({ hintDelayMs: seconds * 1000 })}
            minValue={SET_LIMITS.hintDelayMs.min / 1000}
            maxValue={SET_LIMITS.hintDelayMs.max / 1000}
            step={1}
          />
        )}
        <Select
          label={t("round.opponent")}
          hint={
            opponent &&
            t("round.window", {
              from: slowed(TIERS[opponent].fromMs),
              to: slowed(TIERS[opponent].toMs),
            })
          }
          value={opponent ?? "none"}
          onChange={(tier) => onChange({ opponent: tier === "none" ? null : tier })}
          options={OPPONENTS.map((value) => ({ value, label: t(`tier.${value}`) }))}
          className="@xl:col-start-1"
        />
        {opponent && (
          <NumberField
            label={t("round.pace")}
            hint={t("round.paceHint")}
            value={pace}
            onChange={(times) => onChange({ pace: times })}
            minValue={SET_LIMITS.pace.min}
            maxValue={SET_LIMITS.pace.max}
            step={0.5}
          />
        )}
      </div>
    </Card>
  );
}
