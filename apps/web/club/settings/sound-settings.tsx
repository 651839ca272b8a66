import { useTranslations } from "next-intl";
import { useEffect, useEffectEvent, useState } from "react";
import { Choice } from "@/club/frame/choice";
import { useClub } from "@/club/store";
import { useSetSound } from "@/kits/cards/sound/use-set-sound";
import { watchVoice } from "@/shared/speech/speech";
import { useLocale } from "@/shared/speech/strings";
import { VoiceChoice } from "@/shared/speech/voice-choice";
import { Toggle } from "./toggle";

const VOLUMES = [0, 0.3, 0.6, 1];
const TOASTS_MS = [1_500, 3_000, 6_000, 12_000];

export function SoundSettings() {
  const t = useTranslations("club.settings");
  const { settings, change } = useClub();
  const { language } = useLocale();
  const [hasVoice, setHasVoice] = useState(true);
  useEffect(() => watchVoice(language, setHasVoice), [language]);

  // The sample waits for a render, so that it plays at the new level.
  const [samples, setSamples] = useState(0);
  const playSample = useEffectEvent(useSetSound(settings));
  useEffect(() => {
    if (samples > 0) playSample("valid");
  }, [samples]);

  return (
    <>
      <Choice
        label={t("volume.label")}
        options={VOLUMES}
        value={settings.volume}
        nameOf={(level) => (level ? t("percent", { percent: level * 100 }) : t("volume.off"))}
        onChange={(volume) => {
          change({ volume });
          setSamples(samples + 1);
        }}
      />
      <Toggle setting="haptics" />
      <Toggle setting="speech" />
      {settings.speech && <VoiceChoice />}
      {settings.speech && !hasVoice && (
        <p role="status" className="rounded-base bg-attention-soft p-3 text-attention">
          {t("noVoice")}
        </p>
      )}
      <Choice
        label={t("toast")}
        options={TOASTS_MS}
        value={settings.toastMs}
        nameOf={(ms) => t("seconds", { seconds: ms / 1_000 })}
        onChange={(toastMs) => change({ toastMs })}
      />
    </>
  );
}
