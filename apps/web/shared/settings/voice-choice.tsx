import clsx from "clsx";
import { ChevronDown, Circle, CircleCheckBig, Speech } from "lucide-react";
import { useEffect, useState } from "react";
import { useAccessProfile } from "@/shared/access/profile";
import { speak, watchVoice } from "@/shared/speech/speech";
import { useLocale, useStrings } from "@/shared/speech/strings";
import { chooseVoice, voiceFor, voicesFor } from "@/shared/speech/voices";
import { SETTINGS_GRID, Setting } from "./setting";

/** Unfolds the device's voices. Each speaks as it is chosen. Absent where there is no choice. */
export function VoiceChoice({ supporter = false }: { supporter?: boolean }) {
  const t = useStrings();
  const { language } = useLocale();
  const { muted } = useAccessProfile();
  const [voices, setVoices] = useState<SpeechSynthesisVoice[]>([]);
  const [open, setOpen] = useState(false);
  const [choice, setChoice] = useState<{ kept: boolean }>();
  useEffect(() => watchVoice(language, () => setVoices(voicesFor(language))), [language]);
  if (voices.length < 2) return null;

  const current = voiceFor(language);
  const accents = new Intl.DisplayNames(language, { type: "language" });
  function accentOf({ lang }: SpeechSynthesisVoice) {
    try {
      return accents.of(lang.replaceAll("_", "-"));
    } catch {
      return lang;
    }
  }

  function choose(voice: SpeechSynthesisVoice): void {
    setChoice({ kept: chooseVoice(language, voice) });
    if (!muted) speak(t("settings.sound_test.words"), language);
  }

  return (
    <section className={SETTINGS_GRID}>
      <div className="col-span-full flex flex-col gap-2">
        <Setting
          icon={Speech}
          supporter={supporter}
          aria-expanded={open}
          state={<bdi>{current?.name}</bdi>}
          mark={<ChevronDown size={32} className={clsx("shrink-0", open && "rotate-180")} />}
          onActivate={() => setOpen(!open)}
        >
          {t("settings.choose_voice")}
        </Setting>
        {open && muted && <p role="status">{t("settings.sound_test.muted")}</p>}
        {choice?.kept === false && <p role="alert">{t("settings.not_kept")}</p>}
      </div>
      {open &&
        voices.map((voice) => {
          const chosen = voice.voiceURI === current?.voiceURI;
          return (
            <Setting
              key={voice.voiceURI}
              icon={chosen ? CircleCheckBig : Circle}
              supporter={supporter}
              aria-pressed={chosen}
              state={accentOf(voice)}
              onActivate={() => choose(voice)}
            >
              <bdi>{voice.name}</bdi>
            </Setting>
          );
        })}
    </section>
  );
}
