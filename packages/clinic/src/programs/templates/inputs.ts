import { ACTIVITY_KEYS, nameSchema } from "@playpath/game-core/schemas";
import { z } from "zod";
import { selectionInput } from "../../learners/inputs";
import { planInput } from "../inputs";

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
