import { z } from "zod";
import type { ActivityContract } from "../../engine/contract";
import { setOutcomes } from "./outcomes";
import { setReplay } from "./replay";
import { type SetTherapy, setTherapy } from "./rules";
import { footingSchema, setEventSchema, setInputSchema, setSettingsSchema } from "./schemas";
import { DEFAULT_SET_SETTINGS } from "./settings";
import { SET_ABILITIES, setLearner } from "./simulated-learners";

export { SET_ABILITIES, setLearner };

export const setContract = {
  rules: setTherapy,
  outcomes: setOutcomes,
  replay: setReplay,
  tryOut: () => DEFAULT_SET_SETTINGS,
  simulatedLearner: () => setLearner(() => SET_ABILITIES.fluent),
  settings: setSettingsSchema,
  fixedSettings: [],
  progress: z.strictObject({ level: z.int().nullable(), footing: footingSchema.nullable() }),
  input: setInputSchema,
  event: setEventSchema,
  // No event repeats anything from the header.
  belongsTo: () => true,
} satisfies ActivityContract<SetTherapy>;
