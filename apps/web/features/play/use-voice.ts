import { useCallback, useSyncExternalStore } from "react";
import { useAccessProfile } from "@/features/access/profile";
import { useLocale } from "./content/strings";
import { hasVoice, isSoundAllowed, speak, speakOwnWord, watchGestures, watchVoice } from "./speech";

/** Speech as the access profile and the device allow it. */
export function useVoice() {
  const { voice, muted } = useAccessProfile();
  const { language } = useLocale();
  const installed = useSyncExternalStore(
    useCallback((changed) => watchVoice(language, changed), [language]),
    () => hasVoice(language),
    () => false,
  );
  const allowed = useSyncExternalStore(watchGestures, isSoundAllowed, () => false);
  const audible = installed && allowed && voice && !muted;
  return {
    audible,
    say: (text: string) => void (audible && speak(text, language)),
    sayOwnWord: (word: string) => void (audible && speakOwnWord(word, language)),
  };
}
