import type { StaffRecord } from "@/shared/staff-activity";
import { useGroupDescription } from "./description";
import { GroupPlaySession } from "./group-play-session";

export const staffSetGroup: StaffRecord = {
  useDescription: useGroupDescription,
  PlaySessionView: GroupPlaySession,
};
