import { nameSchema } from "@playpath/game-core/schemas";
import { z } from "zod";
import { learnerIdsSchema, selectionInput } from "../learners/inputs";

export const archiveInput = selectionInput.extend({ archived: z.boolean() });
export const colleagueInput = selectionInput.extend({ staffId: z.uuid().lowercase() });
export const careTeamMemberInput = z.object({ learnerId: z.uuid(), staffId: z.uuid().lowercase() });

export const learnerGroupNameInput = z.object({ name: nameSchema(60).min(1, "Enter a name") });
export const learnerGroupIdInput = z.object({ groupId: z.uuid() });
export const newLearnerGroupInput = learnerGroupNameInput.extend({ learnerIds: learnerIdsSchema });
export const membershipInput = selectionInput.extend({ groupId: z.uuid(), member: z.boolean() });

/** The kinds of thing on Today that fold. A concern or distress never does. */
export const FOLDING_KINDS = [
  "regressing",
  "goal_reworked",
  "game_stopped",
  "held_events",
  "quarantined_events",
  "goal",
  "missed_practice",
  "no_program",
  "no_link",
] as const;
export type FoldingKind = (typeof FOLDING_KINDS)[number];

/** How many to list of each kind that has been unfolded. */
export const todayInput = z.object({
  shown: z.partialRecord(z.enum(FOLDING_KINDS), z.int().min(1).max(1_000_000)).optional(),
});
export type TodayInput = z.infer<typeof todayInput>;
