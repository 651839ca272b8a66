import type { ActivityKey } from "@playpath/game-core/schemas";
import { useTranslations } from "next-intl";
import { ACTIVITIES } from "./registry";

/** The game and what it is played with, on one line. */
export function ActivityTitle({ of }: { of: { activity: ActivityKey; settings: object } }) {
  const t = useTranslations("history");
  const { title, subject } = ACTIVITIES[of.activity].useDescription(of.settings);
  return subject ? t("game", { title, subject }) : title;
}
