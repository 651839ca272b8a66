import { type PlayClock, playTime } from "@playpath/game-core/cards";
import { useEffect, useState } from "react";

const SECOND_MS = 1_000;

/** As a stopwatch shows it, such as "3:07". */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / SECOND_MS);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** Renders again at each whole second before or after `mark`, so keep its callers small. */
export function usePlayTime(clock: PlayClock, mark = 0): number {
  const [, setWokenAt] = useState(0);
  const now = playTime(clock, performance.now());
  useEffect(() => {
    if (clock.runningSince === null) return;
    const past = (((now - mark) % SECOND_MS) + SECOND_MS) % SECOND_MS;
    const timer = setTimeout(() => setWokenAt(performance.now()), SECOND_MS - past);
    return () => clearTimeout(timer);
  });
  return now;
}

/** Rounded up, so that 0 shows only when the time has gone. */
export function useSecondsUntil(clock: PlayClock, until: number): number {
  return Math.max(0, Math.ceil((until - usePlayTime(clock, until)) / SECOND_MS));
}
