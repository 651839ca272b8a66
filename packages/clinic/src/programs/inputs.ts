import { textSchema as text } from "@playpath/game-core/schemas";
import { z } from "zod";
import { upTo } from "../base/count-schema";

export const DOSE_LIMITS = { timesPerDay: 10, daysPerWeek: 7, dailyMaximum: 20 } as const;

/** `settings` are checked by the activity's own schema. */
export const planInput = z
  .object({
    settings: z.unknown(),
    /** For the supporter. */
    instructions: text(1000),
    timesPerDay: upTo(DOSE_LIMITS.timesPerDay),
    daysPerWeek: upTo(DOSE_LIMITS.daysPerWeek),
    dailyMaximum: upTo(DOSE_LIMITS.dailyMaximum),
  })
  .refine(({ timesPerDay, dailyMaximum }) => dailyMaximum >= timesPerDay, {
    path: ["dailyMaximum"],
    error: "The daily maximum cannot be below the times a day",
  });
export type PlanInput = z.infer<typeof planInput>;
