import { z } from "zod";
import { keySchema } from "../../engine/content/release-schema";
import type { ActivityContract } from "../../engine/contract";
import { conceptEventSchema } from "./event-schema";
import { conceptInputSchema } from "./input-schema";
import { type Concepts, concepts } from "./rules";
import { conceptSettingsSchema } from "./settings-schema";

export const conceptsContract: ActivityContract<Concepts> = {
  rules: concepts,
  settings: conceptSettingsSchema,
  fixedSettings: ["template"],
  reviewedAsContent: true,
  progress: z.strictObject({ level: z.int().nullable(), probed: z.array(keySchema) }),
  input: conceptInputSchema,
  event: conceptEventSchema,
  belongsTo: ({ payload }, { id, seed }) =>
    !("session_id" in payload) || (payload.session_id === id && payload.session_seed === seed),
};
