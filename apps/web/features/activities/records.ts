import type { Outputs } from "@/features/api/trpc";
import { useGroupDescription } from "@/features/groups/record/description";
import { GroupPlaySession } from "@/features/groups/record/group-play-session";
import { ACTIVITIES } from "./registry";
import type { StaffActivity } from "./staff-activity";

export type RecordedActivity = Outputs["history"]["get"]["playSession"]["activity"];

/** Whatever a play session can be of. Group SET is recorded, but never assigned. */
export const RECORDS: Record<
  RecordedActivity,
  Pick<StaffActivity, "useDescription" | "PlaySessionView">
> = {
  ...ACTIVITIES,
  set_group: { useDescription: useGroupDescription, PlaySessionView: GroupPlaySession },
};
