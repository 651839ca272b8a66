import { z } from "zod";
import { goalPlaySchema, within } from "../../engine/play/record-schema";
import { textSchema } from "../../engine/text-schema";
import { HEAD_DIRECTIONS, STEP_DIRECTIONS } from "./directions";
import { WALK_LIMITS } from "./limits";
import { REACH_LIMITS } from "./thresholds";
import { ROUND_FORMS } from "./vocabulary";

const someOf = <const T extends readonly string[]>(options: T) =>
  z
    .array(z.enum(options))
    .min(1, "Choose at least one direction")
    .refine((all) => new Set(all).size === all.length, "A direction can be chosen only once");

const reachSchema = z
  .strictObject({
    stepMm: within(REACH_LIMITS.stepMm),
    backMm: within(REACH_LIMITS.backMm),
    sideTurnDeg: within(REACH_LIMITS.sideTurnDeg),
    verticalTurnDeg: within(REACH_LIMITS.verticalTurnDeg),
    smallestPercent: within(REACH_LIMITS.smallestPercent),
    largestPercent: within(REACH_LIMITS.largestPercent),
  })
  .refine(({ stepMm, backMm }) => stepMm - backMm >= WALK_LIMITS.returnGapMm, {
    path: ["backMm"],
    error: `Must be at least ${WALK_LIMITS.returnGapMm} mm less than the step size`,
  });

const steps = within(WALK_LIMITS.promotionSteps);

export const walkSettingsSchema = z
  .strictObject({
    form: z.enum(ROUND_FORMS),
    /** Where play begins until a round or a clinician has set the level. */
    startLevel: within(WALK_LIMITS.level),
    /** The highest level that is played. */
    ceiling: within(WALK_LIMITS.level),
    /** Complete steps that promote from levels 1, 2 and 3. */
    promotionSteps: z.tuple([steps, steps, steps]),
    /** How many rounds must reach them. They need not be in a row. */
    promotionRounds: within(WALK_LIMITS.promotionRounds),
    stepDirections: someOf(STEP_DIRECTIONS),
    headDirections: someOf(HEAD_DIRECTIONS),
    reach: reachSchema,
    /** A rating above this ends play. */
    symptomLimit: within(WALK_LIMITS.symptomLimit),
    /** What the clinic tells the family after a fall or dizziness. */
    advice: textSchema(WALK_LIMITS.adviceLength),
    /** How long a device may go without hearing that the assignment still stands. */
    offlineDays: within(WALK_LIMITS.offlineDays),
    goal: goalPlaySchema,
  })
  .refine(({ startLevel, ceiling }) => startLevel <= ceiling, {
    path: ["startLevel"],
    error: "The starting level cannot be above the highest level",
  });

export type WalkSettings = z.infer<typeof walkSettingsSchema>;
