import type { Movement } from "@playpath/game-core/movement";
import { cueKey, useSpoken, useWalkStrings } from "./strings";
import { soundOfCue, useSound } from "./use-sounds";

/** A supervising clinician's prompt: the cue's sound again, with its words written and spoken. */
export function RepeatedCue({ movement, out }: { movement: Movement; out: boolean }) {
  const words = useWalkStrings()(cueKey(movement, out));
  useSound(!out && soundOfCue(movement, out));
  useSpoken(words);
  return (
    <p
      aria-hidden
      className="absolute start-[3vmin] bottom-[3vmin] z-10 max-w-1/3 animate-rise-in rounded-base bg-paper px-[3vmin] py-[1.5vmin] font-bold text-[length:clamp(1.25rem,6vmin,4rem)] text-ink leading-tight"
    >
      {words}
    </p>
  );
}
