import {
  ACTIVITY_KEYS,
  nameSchema,
  sha256Schema,
  textSchema as text,
} from "@playpath/game-core/schemas";
import { z } from "zod";
import { seen, seenRevision, upTo } from "../base/schemas";
import { assignmentIdInput, learnerIdInput, selectionInput } from "../learners/inputs";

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

export const MAX_TEMPLATE_ITEMS = 20;

export const templateNameInput = z.object({ name: nameSchema(80).min(1, "Enter a name") });
export const templateIdInput = z.object({ templateId: z.uuid() });

export const newTemplateInput = templateNameInput.extend({
  /** The learner whose program it starts as a copy of. */
  fromLearnerId: z.uuid().optional(),
});
export type NewTemplateInput = z.infer<typeof newTemplateInput>;

/** A template as the clinician saw it. */
const seenTemplate = templateIdInput.extend({ revision: z.int() });

const item = z.object({
  /** Absent for a new item. */
  id: z.uuid().optional(),
  activity: z.enum(ACTIVITY_KEYS),
  plan: planInput,
});

export const reviseTemplateInput = seenTemplate.extend({
  name: templateNameInput.shape.name.optional(),
  items: z
    .array(item)
    .max(MAX_TEMPLATE_ITEMS, `A template holds at most ${MAX_TEMPLATE_ITEMS} assignments`)
    .optional(),
});
export type ReviseTemplateInput = z.infer<typeof reviseTemplateInput>;

export const checkTemplateInput = templateIdInput.extend(selectionInput.shape);
export type CheckTemplateInput = z.infer<typeof checkTemplateInput>;

export const assignTemplateInput = seenTemplate.extend({
  ...selectionInput.shape,
  acknowledgePilot: z.boolean(),
});
export type AssignTemplateInput = z.infer<typeof assignTemplateInput>;
