import type { StaffRecord } from "@/shared/staff-activity";
import { useGroupClaimFacts } from "../facts";
import { GroupPlaySession } from "./group-play-session";
import { useGroupDescription, useGroupWording } from "./wording";

export const staffSetGroup: StaffRecord = {
  useDescription: useGroupDescription,
  useFacts: useGroupClaimFacts,
  useWording: useGroupWording,
  PlaySessionView: GroupPlaySession,
};
