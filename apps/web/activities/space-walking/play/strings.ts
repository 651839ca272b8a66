import type { Movement } from "@playpath/game-core/movement";
import { useEffect, useEffectEvent } from "react";
import { hush } from "@/shared/speech/speech";
import { useStrings } from "@/shared/speech/strings";
import { useVoice } from "@/shared/speech/use-voice";
import type english from "../../../../../content/locales/en/space-walking.json";

export const useWalkStrings = useStrings<keyof typeof english>;

/** What to do now. A player who is `out` has to come back. */
export function cueKey(movement: Movement, out = false) {
  if (out) return `space.cue.${movement.kind}.return` as const;
  return movement.kind === "step"
    ? (`space.cue.step.${movement.direction}` as const)
    : (`space.cue.head_turn.${movement.direction}` as const);
}

/** Says the words whenever they change, where the profile and the device have a voice. */
export function useSpoken(words: string): void {
  const { audible, say } = useVoice();
  const speak = useEffectEvent(() => say(words));
  useEffect(() => {
    if (!audible) return;
    speak();
    return hush;
  }, [words, audible]);
}
