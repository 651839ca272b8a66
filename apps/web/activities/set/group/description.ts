import { MINUTE_MS } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import type { Outputs } from "@/shared/api/trpc";
import type { AssignmentDescription } from "@/shared/staff-activity";

export type GroupRecord = Outputs["groups"]["playSession"];

export function useGroupDescription(stored: object): AssignmentDescription {
  const t = useTranslations("groups");
  const { cooperative, learners, clinicianPlays, boardSize, smallDeck, timeLimitMs } =
    stored as GroupRecord["settings"];
  return {
    title: t("title"),
    subject: t("mode", { cooperative: `${cooperative}` }),
    facts: [
      t("record.learners", { count: learners }),
      t("record.clinician", { plays: `${clinicianPlays}` }),
      t("cards", { count: boardSize }),
      smallDeck ? t("smallDeck") : [],
      timeLimitMs === null ? [] : t("limit", { minutes: timeLimitMs / MINUTE_MS }),
    ].flat(),
    levels: [],
  };
}
