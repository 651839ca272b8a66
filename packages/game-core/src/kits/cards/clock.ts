/** Play time, which a pause stops. A stopped clock can be restarted on any monotonic clock. */
export interface PlayClock {
  readonly bankedMs: number;
  /** On the monotonic clock. Null while stopped. */
  readonly runningSince: number | null;
}

export const NEW_CLOCK: PlayClock = { bankedMs: 0, runningSince: null };

/** In whole milliseconds, so that a tick at a deadline is never a rounding error short of it. */
export const playTime = ({ bankedMs, runningSince }: PlayClock, at: number) =>
  runningSince === null ? bankedMs : bankedMs + Math.max(0, Math.round(at - runningSince));

export const startClock = ({ bankedMs }: PlayClock, at: number): PlayClock => ({
  bankedMs,
  runningSince: at,
});

export const stoppedAt = (playMs: number): PlayClock => ({ bankedMs: playMs, runningSince: null });

/** When, on the monotonic clock, a play time will come. Null if it never will. */
export const momentOf = ({ bankedMs, runningSince }: PlayClock, playMs: number) =>
  runningSince === null || playMs === Infinity ? null : runningSince + playMs - bankedMs;
