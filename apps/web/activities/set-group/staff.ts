import type { StaffRecord } from "@/shared/staff-activity";
import { useGroupDescription } from "./description";
import { GroupPlaySession } from "./group-play-session";
import { useGroupWording } from "./wording";

export const staffSetGroup: StaffRecord = {
  useDescription: useGroupDescription,
  useWording: useGroupWording,
  PlaySessionView: GroupPlaySession,
};
