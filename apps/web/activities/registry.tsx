import type { ActivityKey } from "@playpath/game-core/schemas";
import { useTranslations } from "next-intl";
import { staffSetGroup } from "@/activities/set/group/staff";
import type { RecordedActivity, StaffActivity, StaffRecord } from "@/shared/staff-activity";
import { staffConcepts } from "./concepts/staff";
import { staffSet } from "./set/staff";
import { staffSpaceWalking } from "./space-walking/staff";

export const ACTIVITIES: Record<ActivityKey, StaffActivity> = {
  concepts: staffConcepts,
  space_walking: staffSpaceWalking,
  set: staffSet,
};

/** Whatever a play session can be of. Group SET is recorded, but never assigned. */
export const RECORDS: Record<RecordedActivity, StaffRecord> = {
  ...ACTIVITIES,
  set_group: staffSetGroup,
};

/** The game and what it is played with, on one line. */
export function ActivityTitle({ of }: { of: { activity: RecordedActivity; settings: object } }) {
  const t = useTranslations("history");
  const { title, subject } = RECORDS[of.activity].useDescription(of.settings);
  return subject ? t("game", { title, subject }) : title;
}
