import { z } from "zod";
import type { ActivityContract } from "../../engine/contract";
import { footingSchema, setEventSchema } from "./event-schema";
import { setInputSchema } from "./input-schema";
import { setOutcomes } from "./outcomes";
import { type SetTherapy, setTherapy } from "./rules";
import { setSettingsSchema } from "./settings-schema";

export const setContract = {
  rules: setTherapy,
  outcomes: setOutcomes,
  settings: setSettingsSchema,
  fixedSettings: [],
  progress: z.strictObject({ level: z.int().nullable(), footing: footingSchema.nullable() }),
  input: setInputSchema,
  event: setEventSchema,
  // No event repeats anything from the header.
  belongsTo: () => true,
} satisfies ActivityContract<SetTherapy>;
