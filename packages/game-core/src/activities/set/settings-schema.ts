import { z } from "zod";
import { goalPlaySchema, within } from "../../engine/play/record-schema";
import { TIER_NAMES } from "../../kits/cards/opponents";
import { PENALTIES } from "../../kits/cards/penalties";
import { HINT_POLICIES, SET_LIMITS } from "./settings";

export const setSettingsSchema = z
  .strictObject({
    /** Used until play or a clinician has set a level. */
    startingRung: within(SET_LIMITS.rung),
    highestRung: within(SET_LIMITS.rung),
    /** False holds the rung. */
    adapts: z.boolean(),
    /** Boards in a round. Each ends in a set: found, shown, or taken by the opponent. */
    sets: within(SET_LIMITS.sets),
    hints: z.enum(HINT_POLICIES),
    hintDelayMs: within(SET_LIMITS.hintDelayMs),
    opponent: z.enum(TIER_NAMES).nullable(),
    pace: z.number().min(SET_LIMITS.pace.min).max(SET_LIMITS.pace.max),
    penalty: z.enum(PENALTIES),
    /** For the whole round. Null is untimed. */
    timeLimitMs: within(SET_LIMITS.timeLimitMs).nullable(),
    /** What the access profile does not already say about the cards. */
    appearance: z.strictObject({
      colourBlind: z.boolean(),
      shapeAssist: z.boolean(),
      flat: z.boolean(),
    }),
    goal: goalPlaySchema,
  })
  .refine(({ startingRung, highestRung }) => startingRung <= highestRung, {
    path: ["startingRung"],
    error: "The starting rung cannot be above the highest rung",
  });

export type SetSettings = z.infer<typeof setSettingsSchema>;
