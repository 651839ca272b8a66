import { MINUTE_MS } from "@playpath/game-core";
import { PENALTIES, TIER_NAMES, TIERS } from "@playpath/game-core/cards";
import { HINT_POLICIES, SET_LIMITS, type SetSettings } from "@playpath/game-core/set";
import { Card, NumberField, Select, Switch } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { useSettingWords } from "./description";

export interface FieldsProps {
  settings: SetSettings;
  onChange: (change: Partial<SetSettings>) => void;
}

/** The props of a field for one of the limited settings, shown in units of `per`. */
function limited(
  name: Exclude<keyof typeof SET_LIMITS, "rung">,
  { settings, onChange }: FieldsProps,
  per = 1,
) {
  return {
    value: (settings[name] ?? 0) / per,
    onChange: (amount: number) => onChange({ [name]: amount * per }),
    minValue: SET_LIMITS[name].min / per,
    maxValue: SET_LIMITS[name].max / per,
  };
}

const OPPONENTS = ["none", ...TIER_NAMES] as const;

export function RoundFields(props: FieldsProps) {
  const { settings, onChange } = props;
  const t = useTranslations("assignSet");
  const { hints, opponent, pace } = settings;
  const slowed = (ms: number) => Math.round((ms * pace) / 1000);
  return (
    <Card title={t("round.title")}>
      <div className="grid @xl:grid-cols-2 items-start gap-x-3 gap-y-5">
        <NumberField label={t("round.boards")} {...limited("sets", props)} step={1} />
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
            {...limited("hintDelayMs", props, 1000)}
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
            {...limited("pace", props)}
            step={0.5}
          />
        )}
      </div>
    </Card>
  );
}

const FIRST_LIMIT_MS = 5 * MINUTE_MS;
const AIDS = ["colourBlind", "shapeAssist", "flat"] as const;

export function AdvancedFields(props: FieldsProps) {
  const { settings, onChange } = props;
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
            {...limited("timeLimitMs", props, MINUTE_MS)}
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
