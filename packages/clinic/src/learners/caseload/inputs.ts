import { nameSchema } from "@playpath/game-core/schemas";
import { z } from "zod";

/** As many ids as fit in the address of a request. */
export const MAX_SELECTION = 200;

const learnerIds = z
  .array(z.uuid().lowercase())
  .max(MAX_SELECTION, `Choose at most ${MAX_SELECTION} learners at a time`)
  .transform((ids) => [...new Set(ids)]);

export const selectionInput = z.object({
  learnerIds: learnerIds.refine((ids) => ids.length > 0, "Choose at least one learner"),
});

export const archiveInput = selectionInput.extend({ archived: z.boolean() });
export const colleagueInput = selectionInput.extend({ staffId: z.uuid().lowercase() });
export const careTeamMemberInput = z.object({ learnerId: z.uuid(), staffId: z.uuid().lowercase() });

export const learnerGroupNameInput = z.object({ name: nameSchema(60).min(1, "Enter a name") });
export const learnerGroupIdInput = z.object({ groupId: z.uuid() });
export const newLearnerGroupInput = learnerGroupNameInput.extend({ learnerIds });
export const membershipInput = selectionInput.extend({ groupId: z.uuid(), member: z.boolean() });
