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
