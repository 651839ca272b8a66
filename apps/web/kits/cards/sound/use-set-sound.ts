import { useCallback, useEffect } from "react";
import { wakeChime } from "@/shared/speech/chime";
import { isSoundAllowed, watchGestures } from "@/shared/speech/speech";
import { EFFECTS, type Recipe, type SetEffect } from "./effects";
import { playNotes } from "./synthesiser";

interface SoundSettings {
  /** From 0, which is silent, to 1. */
  readonly volume: number;
  readonly haptics: boolean;
}

/** Returns what plays an effect, as sound and, on a device that can, as vibration. */
export function useSetSound({ volume, haptics }: SoundSettings): (effect: SetEffect) => void {
  const audible = volume > 0;
  useEffect(() => {
    if (!audible) return;
    // The press that opened this screen came before the listeners did.
    if (isSoundAllowed()) wakeChime();
    return watchGestures(wakeChime);
  }, [audible]);

  return useCallback(
    (effect) => {
      const { notes, vibration }: Recipe = EFFECTS[effect];
      playNotes(notes, volume);
      if (haptics && vibration && isSoundAllowed()) navigator.vibrate?.([...vibration]);
    },
    [volume, haptics],
  );
}
