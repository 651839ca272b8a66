import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { z } from "zod";
import { periodInput } from "../../learners/inputs";

export const resultsInput = periodInput.extend({ activity: z.enum(ACTIVITY_KEYS).optional() });
export type ResultsInput = z.input<typeof resultsInput>;
