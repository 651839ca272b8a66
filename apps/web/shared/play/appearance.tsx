import { type ReactNode, useEffect } from "react";
import { AccessScope } from "@/shared/access/access-scope";
import { useAccessProfile } from "@/shared/access/profile";
import { wakeChime } from "@/shared/speech/chime";
import { directionOf } from "@/shared/speech/locale";
import { GESTURES, unlockSpeech } from "@/shared/speech/speech";
import { useLocale } from "@/shared/speech/strings";

/** Any gesture will do, since a learner who dwells presses Start without making one. */
function useSoundFromGestures(language: string): void {
  const { muted, reinforcement } = useAccessProfile();
  useEffect(() => {
    if (muted) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const gesture of GESTURES) {
      addEventListener(gesture, () => unlockSpeech(language), { ...options, once: true });
      if (reinforcement === "calm") addEventListener(gesture, wakeChime, options);
    }
    return () => listening.abort();
  }, [language, muted, reinforcement]);
}

/** Dresses what is inside it for the access profile and the locale, and runs its access method. */
export function Appearance({ children }: { children: ReactNode }) {
  const { textScale, largeCards, highContrast, reducedMotion } = useAccessProfile();
  const locale = useLocale();
  useSoundFromGestures(locale.language);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only withholds the long-press menu
    <div
      lang={locale.language}
      dir={directionOf(locale)}
      data-learner-page
      data-text-scale={textScale}
      data-large-cards={largeCards || undefined}
      data-high-contrast={highContrast || undefined}
      data-reduced-motion={reducedMotion || undefined}
      onContextMenu={(event) => event.target instanceof HTMLInputElement || event.preventDefault()}
      className="bg-paper text-ink"
    >
      <AccessScope>{children}</AccessScope>
    </div>
  );
}
