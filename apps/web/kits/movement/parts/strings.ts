import type {
  HeadDirection,
  Movement,
  MovementInput,
  PauseCause,
  Rating,
  StepDirection,
} from "@playpath/game-core/movement";
import { useEffect, useEffectEvent } from "react";
import { useVoice } from "@/shared/access/use-voice";
import { hush } from "@/shared/speech/speech";
import { useStrings } from "@/shared/speech/strings";
import type { Advice } from "../input/calibration";
import type { TrackerProblem } from "../tracking/use-tracker";

type Page = "title" | "body";

/** The strings that the kit's screens say. A movement game's file in each locale must hold them. */
export type MovementString = `space.${
  | "held"
  | "level"
  | "skip"
  | `${"space" | "adult"}.${Page | "done"}`
  | `rating_${"before" | "after"}`
  | `rating.${Rating | "unsure" | "adult" | "adult.unsure"}`
  | `input.${"title" | "change" | "mat.head"}`
  | `input.${Exclude<MovementInput, "pad">}${"" | ".note"}`
  | `input.${"supporter" | "mat" | "keys"}.how`
  | `floor.${Page | "yes" | "no"}`
  | `${"pad" | "keys"}.note`
  | `confirm.${Movement["kind"] | "key"}`
  | `camera.${Page | "allow" | "list" | "number" | "done" | "without"}`
  | `camera.${TrackerProblem}.${Page}`
  | `place.${Advice | "loading"}`
  | `try.${"title" | "skip" | "done" | "skipped"}`
  | `cue.step.${StepDirection | "return"}`
  | `cue.head_turn.${HeadDirection | "return"}`
  | `round.${"ready" | "points" | "time"}`
  | `pause.${PauseCause}`
  | `incident.${Page | "open" | "fall" | "near_fall" | "withdraw"}`
  | `withdraw.${Page | "yes" | "no" | "slide" | "done"}`
  | `rest.${Page | "emergency" | "clinic" | "held" | "sending"}`}`;

export const useMovementStrings = useStrings<MovementString>;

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
