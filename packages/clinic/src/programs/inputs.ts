import { ACTIVITY_KEYS, sha256Schema, textSchema as text } from "@playpath/game-core/schemas";
import { z } from "zod";
import { seen, seenRevision, upTo } from "../base/schemas";
import { assignmentIdInput, learnerIdInput } from "../learners/inputs";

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

export const receivedInput = z.object({ fingerprint: sha256Schema });

export const assignInput = learnerIdInput.extend({
  activity: z.enum(ACTIVITY_KEYS),
  plans: z.array(planInput).min(1, "Choose at least one game").max(20),
  acknowledgePilot: z.boolean(),
});
export type AssignInput = z.infer<typeof assignInput>;

export const reviseInput = assignmentIdInput.extend({
  revision: seenRevision,
  plan: planInput,
  acknowledgePilot: z.boolean(),
  /** Puts a removed assignment back in the program. */
  restore: z.boolean().optional(),
});
export type ReviseInput = z.infer<typeof reviseInput>;

export const seenAssignmentInput = assignmentIdInput.extend({ revision: seenRevision });

export const orderInput = learnerIdInput.extend({
  order: z.array(z.uuid()),
  from: seen("from", z.array(z.uuid())),
});

export const levelInput = seenAssignmentInput.extend({
  level: z.int(),
  reason: text(300).default(""),
});
