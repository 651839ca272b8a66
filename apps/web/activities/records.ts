import { useGroupDescription } from "@/activities/set-group/description";
import { GroupPlaySession } from "@/activities/set-group/group-play-session";
import type { Outputs } from "@/shared/api/trpc";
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
