import { TEXT_SCALES } from "@playpath/game-core";
import {
  ALargeSmall,
  Captions,
  Circle,
  CircleCheckBig,
  Contrast,
  Maximize,
  Snail,
  Speech,
  Volume2,
  VolumeX,
} from "lucide-react";
import { useEffect, useState } from "react";
import { useAccessProfile } from "@/shared/access/profile";
import type { SwitchPair } from "@/shared/access/scan/switches";
import { useVoice } from "@/shared/access/use-voice";
import {
  SETTINGS_GRID,
  Setting,
  SwitchAssignment,
  VoiceChoice,
} from "@/shared/play/device-settings";
import { speak } from "@/shared/speech/speech";
import { useLocale, useStrings } from "@/shared/speech/strings";
import { type Comfort, TOGGLES } from "./adjustments";

const LOOKS = {
  muted: { icon: VolumeX, label: "settings.muted" },
  voice: { icon: Speech, label: "settings.voice" },
  text: { icon: Captions, label: "settings.text" },
  largeCards: { icon: Maximize, label: "settings.large_cards" },
  highContrast: { icon: Contrast, label: "settings.high_contrast" },
  reducedMotion: { icon: Snail, label: "settings.reduced_motion" },
} as const;

export interface OptionsProps {
  switches: SwitchPair;
  onComfort(changes: Comfort): void;
  onSwitches(switches: SwitchPair): void;
}

export function Options({ switches, onComfort, onSwitches }: OptionsProps) {
  const t = useStrings();
  const profile = useAccessProfile();
  const { method, textScale } = profile;
  const nextScale = TEXT_SCALES.find((scale) => scale > textScale) ?? TEXT_SCALES[0];

  return (
    <>
      <div className={SETTINGS_GRID}>
        {TOGGLES.map((name) => {
          const on = profile[name];
          const Mark = on ? CircleCheckBig : Circle;
          return (
            <Setting
              key={name}
              icon={LOOKS[name].icon}
              aria-pressed={on}
              state={t(on ? "settings.on" : "settings.off")}
              mark={
                <Mark
                  size={32}
                  className={on ? "shrink-0 text-primary" : "shrink-0 text-line-strong"}
                />
              }
              onActivate={() => onComfort({ [name]: !on })}
            >
              {t(LOOKS[name].label)}
            </Setting>
          );
        })}
        <Setting
          icon={ALargeSmall}
          state={t("settings.text_size.value", { percent: textScale })}
          onActivate={() => onComfort({ textScale: nextScale })}
        >
          {t("settings.text_size")}
        </Setting>
        <SoundTest />
      </div>
      <VoiceChoice supporter />
      {(method === "auto_scan" || method === "step_scan") && (
        <SwitchAssignment method={method} switches={switches} onChange={onSwitches} />
      )}
    </>
  );
}

function SoundTest() {
  const t = useStrings();
  const { language } = useLocale();
  const { muted } = useAccessProfile();
  const hasVoice = useVoice().installed;
  const [tried, setTried] = useState(false);
  useEffect(() => setTried(false), [muted]);

  /** Speaks within the press itself, which is what an iPad requires. */
  function test(): void {
    if (!muted) speak(t("settings.sound_test.words"), language);
    setTried(true);
  }

  const outcome = hasVoice ? (muted ? "muted" : "spoken") : "no_voice";
  return (
    <>
      <Setting icon={Volume2} onActivate={test}>
        {t("settings.sound_test")}
      </Setting>
      <p role="status" className="self-center text-lg">
        {tried && t(`settings.sound_test.${outcome}`)}
      </p>
    </>
  );
}
