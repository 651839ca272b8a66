import { Volume2 } from "lucide-react";
import { useEffect, useState } from "react";
import { useAccessProfile } from "@/shared/access/profile";
import { Setting } from "@/shared/settings/setting";
import { speak, watchVoice } from "@/shared/speech/speech";
import { useLocale, useStrings } from "@/shared/speech/strings";

export function SoundTest() {
  const t = useStrings();
  const { language } = useLocale();
  const { muted } = useAccessProfile();
  const [hasVoice, setHasVoice] = useState(false);
  const [tried, setTried] = useState(false);
  useEffect(() => watchVoice(language, setHasVoice), [language]);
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
