import { z } from "zod";
import type { Activity } from "../../engine/activity";
import { keySchema } from "../../engine/content/release-schema";
import type { ActivityContract } from "../../engine/contract";
import { briefSchemaOf } from "./brief-schema";
import { conceptEventSchema } from "./event-schema";
import { conceptInputSchema } from "./input-schema";
import type { LanguageGame } from "./rules";
import { conceptSettingsSchema } from "./settings-schema";
import type { Template } from "./template";
import { TEMPLATE_NAMES } from "./templates";

export const briefSchema = briefSchemaOf(TEMPLATE_NAMES);

/** The contract of an activity that plays these templates, and takes no other. */
export const languageContract = (
  rules: Activity<LanguageGame>,
  templates: readonly Template[],
): ActivityContract<LanguageGame> => ({
  rules,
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
