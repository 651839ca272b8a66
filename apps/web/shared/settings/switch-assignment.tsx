import { CircleDot, RotateCcw, StepForward, X } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import {
  assign,
  captureSwitch,
  DEFAULT_SWITCHES,
  type Switch,
  type SwitchPair,
} from "@/shared/access/scan/switches";
import { useStrings } from "@/shared/speech/strings";
import { SETTINGS_GRID, Setting } from "./setting";

const CHOOSE = { icon: CircleDot, label: "settings.switch.choose" } as const;
const MOVE = { icon: StepForward, label: "settings.switch.move" } as const;

const JOBS = {
  auto_scan: [{ place: 0, ...CHOOSE }],
  step_scan: [
    { place: 0, ...MOVE },
    { place: 1, ...CHOOSE },
  ],
} as const;

/** After this, an assignment that was left waiting gives the learner their switch back. */
const LISTEN_MS = 20_000;

function nameOf(assigned: Switch, t: ReturnType<typeof useStrings<never>>): string {
  if (assigned === "key:Space") return t("settings.switch.space");
  if (assigned === "key:Enter") return t("settings.switch.enter");
  const [device, code = ""] = assigned.split(":");
  return device === "mouse" || device === "gamepad"
    ? t(`settings.switch.${device}`, { number: Number(code) + 1 })
    : `${t("settings.switch.key")} ${code.replace(/^(Key|Digit)/, "")}`;
}

interface SwitchAssignmentProps {
  method: keyof typeof JOBS;
  switches: SwitchPair;
  onChange(switches: SwitchPair): void;
}

export function SwitchAssignment({ method, switches, onChange }: SwitchAssignmentProps) {
  const t = useStrings();
  const [listening, setListening] = useState<0 | 1 | null>(null);
  const onPress = useEffectEvent((place: 0 | 1, pressed: Switch) => {
    if (pressed !== "key:Escape") onChange(assign(switches, place, pressed));
    setListening(null);
  });
  useEffect(() => {
    if (listening === null) return;
    const release = captureSwitch((pressed) => onPress(listening, pressed), "[data-cancel]");
    const timer = setTimeout(setListening, LISTEN_MS, null);
    return () => {
      release();
      clearTimeout(timer);
    };
  }, [listening]);

  return (
    <section aria-labelledby="switches" className="flex flex-col gap-[16px]">
      <h2 id="switches" className="font-bold text-xl">
        {t("settings.switches")}
      </h2>
      <div aria-live="polite" className={SETTINGS_GRID}>
        {JOBS[method].map(({ place, icon, label }) => (
          <Setting
            key={place}
            supporter
            icon={icon}
            aria-pressed={listening === place}
            state={
              listening === place ? t("settings.switch.listening") : nameOf(switches[place], t)
            }
            onActivate={() => setListening(place)}
          >
            {t(label)}
          </Setting>
        ))}
        {listening === null ? (
          <Setting supporter icon={RotateCcw} onActivate={() => onChange(DEFAULT_SWITCHES)}>
            {t("settings.switch.reset")}
          </Setting>
        ) : (
          <Setting supporter data-cancel icon={X} onActivate={() => setListening(null)}>
            {t("settings.switch.cancel")}
          </Setting>
        )}
      </div>
    </section>
  );
}
