import { z } from "zod";
import type { Activity } from "../../engine/activity";
import type { ActivityContract } from "../../engine/contract";
import { keySchema } from "../../engine/value-schemas";
import { briefSchemaOf } from "./brief-schema";
import { languageOutcomes } from "./outcomes/measures";
import { languageReplay } from "./replay";
import type { LanguageGame } from "./rules";
import { defaultSettings } from "./rules";
import { conceptEventSchema, conceptInputSchema, conceptSettingsSchema } from "./schemas";
import { ABILITIES, conceptLearner } from "./simulated-learners";
import type { Template } from "./template";
import { FIRST_TEMPLATE, TEMPLATE_NAMES, templateOf } from "./templates";

export const briefSchema = briefSchemaOf(TEMPLATE_NAMES);

export interface LanguageContract extends ActivityContract<LanguageGame> {
  readonly templates: readonly Template[];
  readonly outcomes: typeof languageOutcomes;
}

/** The contract of an activity that plays these templates, and takes no other. */
export const languageContract = (
  rules: Activity<LanguageGame>,
  templates: readonly Template[],
): LanguageContract => ({
  rules,
  templates,
  outcomes: languageOutcomes,
  replay: languageReplay,
  tryOut: ({ template = FIRST_TEMPLATE.name, targets }) =>
    defaultSettings(templateOf({ template }).name, targets),
  simulatedLearner: () => conceptLearner(() => ABILITIES.mastered),
  settings: conceptSettingsSchema.refine(
    ({ template }) => templates.some(({ name }) => name === template),
    { path: ["template"], error: "This activity has no such game" },
  ),
  fixedSettings: ["template"],
  reviewedAsContent: true,
  progress: z.strictObject({ level: z.int().nullable(), probed: z.array(keySchema) }),
  input: conceptInputSchema,
  event: conceptEventSchema,
  belongsTo: ({ payload }, { id, seed }) =>
    !("session_id" in payload) || (payload.session_id === id && payload.session_seed === seed),
});
