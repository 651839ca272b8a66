import {
  ACCESS_LIMITS,
  ACCESS_METHODS,
  type AccessMethod,
  type AccessProfile,
  REINFORCEMENTS,
  TEXT_SCALES,
} from "@playpath/game-core";
import { Card, NumberField, RadioGroup, Select, Switch } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type Draft, described } from "@/shared/forms/form";

export const scans = (method: AccessMethod) => method === "auto_scan" || method === "step_scan";

type Toggle = {
  [Name in keyof AccessProfile]: AccessProfile[Name] extends boolean ? Name : never;
}[keyof AccessProfile];

export function ProfileFields({ draft }: { draft: Draft<AccessProfile> }) {
  const t = useTranslations("needs.access");
  const { method } = draft.values;

  function toggle(name: Toggle, hint?: string) {
    const { value, onChange } = draft.field(name);
    return <Switch label={t(name)} hint={hint} isSelected={value} onChange={onChange} />;
  }

  function seconds(name: keyof typeof ACCESS_LIMITS, hint?: string) {
    const { value, onChange, error } = draft.field(name);
    return (
      <NumberField
        label={t(name)}
        hint={hint}
        error={error}
        value={value / 1000}
        onChange={(typed) => onChange(Math.round(typed * 1000))}
        minValue={ACCESS_LIMITS[name].min / 1000}
        maxValue={ACCESS_LIMITS[name].max / 1000}
        step={0.1}
      />
    );
  }

  return (
    <>
      <Card title={t("responding")}>
        <div className="flex flex-col gap-4">
          <RadioGroup
            {...draft.field("method")}
            label={t("method")}
            options={described(ACCESS_METHODS, (one, part) => t(`methods.${one}.${part}`))}
          />
          {method === "auto_scan" && (
            <>
              {seconds("scanIntervalMs")}
              {toggle("screenSwitch", t("screenSwitchHint"))}
              {toggle("holdToScan", t("holdToScanHint"))}
            </>
          )}
          {method === "dwell" && seconds("dwellMs")}
          {seconds("minimumHoldMs", t("minimumHoldHint"))}
          {scans(method) && (
            <>
              {seconds("minimumCueMs", t("minimumCueHint"))}
              {toggle("spokenScanning", t("spokenScanningHint"))}
              <p className="text-muted text-sm">{t("switchKeys")}</p>
            </>
          )}
        </div>
      </Card>
      <Card title={t("seeing")}>
        <div className="flex flex-col gap-2">
          {toggle("largeCards")}
          {toggle("highContrast")}
          {toggle("reducedMotion")}
          <Select
            {...draft.field("textScale")}
            label={t("textScale")}
            options={TEXT_SCALES.map((value) => ({ value, label: t("percent", { scale: value }) }))}
            className="mt-2"
          />
        </div>
      </Card>
      <Card title={t("hearing")}>
        <div className="flex flex-col gap-2">
          {toggle("voice")}
          {toggle("text", t("textHint"))}
          {toggle("muted", t("mutedHint"))}
          <RadioGroup
            {...draft.field("reinforcement")}
            label={t("reinforcement")}
            options={described(REINFORCEMENTS, (one, part) => t(`reinforcements.${one}.${part}`))}
            className="mt-2"
          />
        </div>
      </Card>
    </>
  );
}
