import { z } from "zod";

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

const environmentSchema = z.object({
  PLAYPATH_CLUB_STORAGE_MB: z.coerce.number().default(DEFAULT_CLUB_LIMITS.bytes / MEGABYTE),
  PLAYPATH_CLUB_SAVE_RESULTS: z.coerce.number().default(DEFAULT_CLUB_LIMITS.saveResults),
  PLAYPATH_DATABASE_FOLDER: z.string().optional(),
});

/** From a service's environment, which the launcher has checked. */
export function clubLimitsIn(environment: object): ClubLimits {
  const given = environmentSchema.parse(environment);
  return {
    bytes: given.PLAYPATH_CLUB_STORAGE_MB * MEGABYTE,
    saveResults: given.PLAYPATH_CLUB_SAVE_RESULTS,
    folder: given.PLAYPATH_DATABASE_FOLDER,
  };
}
