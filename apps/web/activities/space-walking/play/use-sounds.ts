import type { Movement } from "@playpath/game-core/movement";
import type { WalkView } from "@playpath/game-core/space-walking";
import { useEffect, useEffectEvent } from "react";
import { useAccessProfile } from "@/shared/access/profile";
import { wakeChime } from "@/shared/speech/chime";
import { GESTURES } from "@/shared/speech/speech";
import { playSound, type Sound } from "../sounds";

/** Plays a sound as it appears, and again whenever `occasion` changes. */
export function useSound(sound: Sound | false, occasion?: number): void {
  const { muted } = useAccessProfile();
  const play = useEffectEvent(() => sound && !muted && playSound(sound));
  useEffect(() => void play(), [sound, occasion]);
}

export function soundOfCue(movement: Movement, out: boolean): Sound {
  if (out) return "reached";
  return movement.kind === "step" ? `step_${movement.direction}` : `head_${movement.direction}`;
}

export function useRoundSounds({ phase, cue, steps, lost, assessment }: WalkView): void {
  const { muted, reinforcement } = useAccessProfile();
  // Cues are not rewards, so audio is woken whatever the reinforcement.
  useEffect(() => {
    if (muted) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    for (const gesture of GESTURES) addEventListener(gesture, wakeChime, options);
    return () => listening.abort();
  }, [muted]);

  useSound(cue !== null && !lost && soundOfCue(cue.movement, cue.out), cue?.number);
  useSound(steps > 0 && reinforcement !== "plain" && !assessment && "point", steps);
  useSound(lost && phase === "round" && "tracking_lost");
  useSound(phase === "rating_after" && "round_over");
}
