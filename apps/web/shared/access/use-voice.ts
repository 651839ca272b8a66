import { createContext, use, useCallback, useSyncExternalStore } from "react";
import {
  isSoundAllowed,
  speak,
  speakOwnWord,
  watchGestures,
  watchVoice,
} from "@/shared/speech/speech";
import { useLocale } from "@/shared/speech/strings";
import { hasVoice } from "@/shared/speech/voices";
import { useAccessProfile } from "./profile";

/** The address of a recording, by its words. */
export const RecordedWords = createContext<ReadonlyMap<string, string>>(new Map());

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
  const recorded = use(RecordedWords);
  const wanted = allowed && voice && !muted;
  const canSay = (text: string) => wanted && (installed || recorded.has(text));
  return {
    /** Whether the device has a voice for the language, wanted or not. */
    installed,
    /** Whether any words at all can be said. Without a voice, recorded ones still can. */
    audible: wanted && installed,
    canSay,
    say: (text: string) => void (canSay(text) && speak(text, language, recorded.get(text))),
    sayOwnWord: (word: string) =>
      void (canSay(word) && speakOwnWord(word, language, recorded.get(word))),
  };
}
