import { BOARD_SIZES, MAX_PLAYERS } from "@playpath/game-core/cards";
import { z } from "zod";

export const groupInput = z
  .object({
    learnerIds: z
      .array(z.uuid().lowercase())
      .min(1, "Choose at least one learner")
      .transform((ids) => [...new Set(ids)]),
    cooperative: z.boolean(),
    clinicianPlays: z.boolean(),
    boardSize: z.literal(BOARD_SIZES),
    /** The 27 solid cards. */
    smallDeck: z.boolean(),
    timeLimitMs: z
      .int()
      .min(60_000)
      .max(30 * 60_000)
      .nullable(),
    acknowledgePilot: z.boolean(),
  })
  .refine(
    ({ learnerIds, clinicianPlays }) => learnerIds.length + Number(clinicianPlays) <= MAX_PLAYERS,
    {
      path: ["learnerIds"],
      error: `A room seats at most ${MAX_PLAYERS}, the clinician included`,
    },
  );
export type GroupInput = z.infer<typeof groupInput>;
