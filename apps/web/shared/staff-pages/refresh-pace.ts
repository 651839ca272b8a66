export const REFRESH_MS = 5_000;

export interface Pace {
  /** Names what was being played at the last refresh. Empty when nothing was. */
  readonly playing: string;
  readonly refreshedAt: number;
  readonly expectsMore: boolean;
}

export const AT_REST: Pace = { playing: "", refreshedAt: 0, expectsMore: false };

/**
 * The pace after a refresh, or null when none is due. Every read of a record is audited, so a
 * record is read again only around play: as it starts, while it lasts, as it stops, and once more
 * for an upload that trails the stop.
 */
export function refreshDue(pace: Pace, playing: string, now: number): Pace | null {
  const changed = playing !== pace.playing;
  const overdue = pace.expectsMore && now - pace.refreshedAt >= REFRESH_MS;
  if (!changed && !overdue) return null;
  return { playing, refreshedAt: now, expectsMore: changed || playing !== "" };
}
