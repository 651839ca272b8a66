import { z } from "zod";

/** The kinds of thing on Today that fold. A concern or distress never does. */
export const FOLDING_KINDS = [
  "regressing",
  "goal_reworked",
  "game_stopped",
  "held_events",
  "quarantined_events",
  "goal",
  "missed_practice",
  "no_program",
  "no_link",
] as const;
export type FoldingKind = (typeof FOLDING_KINDS)[number];

/** How many to list of each kind that has been unfolded. */
export const todayInput = z.object({
  shown: z.partialRecord(z.enum(FOLDING_KINDS), z.int().min(1).max(1_000_000)).optional(),
});
export type TodayInput = z.infer<typeof todayInput>;
