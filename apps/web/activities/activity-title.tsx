import { useTranslations } from "next-intl";
import { RECORDS, type RecordedActivity } from "./records";

/** The game and what it is played with, on one line. */
export function ActivityTitle({ of }: { of: { activity: RecordedActivity; settings: object } }) {
  const t = useTranslations("history");
  const { title, subject } = RECORDS[of.activity].useDescription(of.settings);
  return subject ? t("game", { title, subject }) : title;
}
