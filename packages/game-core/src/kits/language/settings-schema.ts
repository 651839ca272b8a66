import { z } from "zod";
import { keySchema } from "../../engine/content/release-schema";
import { goalPlaySchema, within } from "../../engine/play/record-schema";
import { shownSchema } from "./brief-schema";
import { scoringOf, TEMPLATE_NAMES } from "./templates";
import { INSTRUCTION_FORMS, SCREEN_PROMPTS, SETTINGS_LIMITS } from "./vocabulary";

const distinct = (items: readonly string[]) => new Set(items).size === items.length;

export const conceptSettingsSchema = z
  .strictObject({
    targets: z
      .array(keySchema)
      .min(SETTINGS_LIMITS.targets.min, "Choose at least one concept")
      .max(SETTINGS_LIMITS.targets.max)
      .refine(distinct, "A concept can be chosen only once"),
    template: z.enum(TEMPLATE_NAMES),
    /** First attempts in a sitting. */
    trials: within(SETTINGS_LIMITS.trials),
    /** Null lets the level decide. */
    fieldSize: within(SETTINGS_LIMITS.fieldSize).nullable(),
    /** Null waits for as long as the learner needs. */
    responseWindowMs: within(SETTINGS_LIMITS.responseWindowMs).nullable(),
    instructionForm: z.enum(INSTRUCTION_FORMS),
    /** One retry is given with each, weakest first. */
    prompts: z.array(z.enum(SCREEN_PROMPTS)).refine(distinct, "A prompt can be chosen only once"),
    /** For the earliest access stage: the picture to match is the very same picture. */
    identicalMatch: z.boolean(),
    /** Never shown, in any role. The server fills this in from the learner's exclusions. */
    excluded: z.array(shownSchema).default([]),
    goal: goalPlaySchema,
  })
  .refine((settings) => scoringOf(settings) !== "probe" || settings.fieldSize !== 1, {
    path: ["fieldSize"],
    error: "A probe needs at least two cards",
  });

export type ConceptSettings = z.infer<typeof conceptSettingsSchema>;
