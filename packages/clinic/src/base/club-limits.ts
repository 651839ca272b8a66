export interface ClubLimits {
  /** The ceiling on all that the Club stores. */
  readonly bytes: number;
  /** For one player. */
  readonly saveResults: number;
  /** The embedded database's. A database server's disk cannot be seen from here. */
  readonly folder?: string | undefined;
}

export const MEGABYTE = 1_000_000;

/** A save has room for ten matches a day for over five years. */
export const DEFAULT_CLUB_LIMITS: ClubLimits = { bytes: 500 * MEGABYTE, saveResults: 20_000 };
