import { useEffect, useEffectEvent } from "react";
import { swallow } from "@/shared/access/scan/switches";
import type { Pad } from "./mat";

const POLL_MS = 16;
/** Select and Start. With the d-pad taken, they are a gamepad's way to Pause and Stop. */
const PAUSE_BUTTONS = [8, 9];

/** Some browsers offer gamepads only over HTTPS. */
const gamepads = (): Pad[] => navigator.getGamepads?.().filter((pad) => pad !== null) ?? [];

interface MatOptions {
  readonly active: boolean;
  onReading(gamepads: readonly Pad[]): void;
  /** Whether this press is the learner's switch, and so not ours. */
  isSwitch(button: number, gamepads: readonly Pad[]): boolean;
  onPause(): void;
}

/** Reads the gamepads, and keeps their presses from the page: a foot must not press Stop. */
export function useMat({ active, onReading, isSwitch, onPause }: MatOptions): void {
  const read = useEffectEvent(() => onReading(gamepads()));
  const claim = useEffectEvent((event: CustomEvent<number>) => {
    if (isSwitch(event.detail, gamepads())) return;
    swallow(event);
    if (PAUSE_BUTTONS.includes(event.detail)) onPause();
  });

  useEffect(() => {
    if (!active) return;
    const listening = new AbortController();
    const options = { capture: true, signal: listening.signal };
    addEventListener("gamepadpress", (event) => claim(event), options);
    const poll = setInterval(() => read(), POLL_MS);
    return () => {
      listening.abort();
      clearInterval(poll);
    };
  }, [active]);
}
