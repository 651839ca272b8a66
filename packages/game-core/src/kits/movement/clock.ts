/** A stopwatch on the monotonic clock. */
export interface Clock {
  readonly bankedMs: number;
  /** Null while it stands still. */
  readonly since: number | null;
}

export const readClock = ({ bankedMs, since }: Clock, at: number) =>
  bankedMs + (since === null ? 0 : Math.max(0, at - since));

export const stoppedAt = (bankedMs: number): Clock => ({ bankedMs, since: null });

/** When it will show `ms`, if it is running. */
export const timeOf = ({ bankedMs, since }: Clock, ms: number) =>
  since === null ? null : since + (ms - bankedMs);
