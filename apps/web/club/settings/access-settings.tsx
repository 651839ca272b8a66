import { useTranslations } from "next-intl";
import { Choice } from "@/club/frame/choice";
import { useClub } from "@/club/store";
import { CLUB_METHODS } from "@/club/store/settings";
import { SwitchAssignment } from "@/shared/access/switch-assignment";
import { Toggle } from "./toggle";

const TIMINGS_MS = {
  scanIntervalMs: [1_000, 1_500, 2_000, 3_000, 5_000, 10_000],
  minimumCueMs: [0, 250, 500, 750],
  dwellMs: [500, 800, 1_200, 2_000, 3_000, 5_000],
};

function Timing({ setting }: { setting: keyof typeof TIMINGS_MS }) {
  const t = useTranslations("club.settings");
  const { settings, setTrial } = useClub();
  return (
    <Choice
      label={t(setting)}
      options={TIMINGS_MS[setting]}
      value={settings[setting]}
      nameOf={(ms) => t("seconds", { seconds: ms / 1_000 })}
      onChange={(ms) => ms !== settings[setting] && setTrial({ [setting]: ms })}
    />
  );
}

export function AccessSettings() {
  const t = useTranslations("club.settings.method");
  const { settings, change, setTrial } = useClub();
  const { method } = settings;
  return (
    <>
      <Choice
        label={t("label")}
        hint={t("hint")}
        options={CLUB_METHODS}
        value={method}
        nameOf={(option) => t(`${option}.name`)}
        detailOf={(option) => t(`${option}.detail`)}
        onChange={(option) => option !== method && setTrial({ method: option })}
      />
      {method === "dwell" && <Timing setting="dwellMs" />}
      {method === "auto_scan" && <Timing setting="scanIntervalMs" />}
      {(method === "auto_scan" || method === "step_scan") && (
        <>
          <Timing setting="minimumCueMs" />
          <Toggle setting="spokenScanning" />
          <SwitchAssignment
            method={method}
            switches={settings.switches}
            onChange={(switches) => change({ switches })}
          />
        </>
      )}
    </>
  );
}
