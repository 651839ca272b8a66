import { MINUTE_MS } from "@playpath/game-core";
import type { GroupSettings } from "@playpath/game-core/cards/online";
import { useTranslations } from "next-intl";
import type { Outputs } from "@/shared/api/trpc";
import type { ActivityWording, Series } from "@/shared/outcomes/wording";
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

export function useGroupWording(): ActivityWording {
  const t = useTranslations();

  function table({ cooperative, boardSize: cards, smallDeck, learners }: GroupSettings): string {
    const mode = t("groups.mode", { cooperative: `${cooperative}` });
    return t("set_group.table", { mode, cards, small: `${smallDeck}`, learners });
  }

  return {
    facets: (condition: GroupSettings) => ({ table: table(condition) }),
    statements: (series: readonly Series<GroupSettings, { claims: number }>[]) =>
      series.map(({ condition, score: setsFound, trials: rounds, totals: { claims } }) =>
        t("set_group.statement", { condition: table(condition), setsFound, claims, rounds }),
      ),
    forFamily: (series, name) =>
      series.map(({ score: setsFound, trials: rounds }) =>
        t("set_group.forFamily", { name, setsFound, rounds }),
      ),
  };
}
