import type { ConceptSettings, Condition } from "@playpath/game-core/language";
import { useFormatter, useTranslations } from "next-intl";
import { useWording as useConceptWording } from "@/activities/concepts/results/use-wording";
import { useWording as useSetWording } from "@/activities/set/results/use-wording";
import {
  inOneLine,
  useFacets as useWalkFacets,
} from "@/activities/space-walking/results/use-facets";
import { useAssessmentFacet } from "@/shared/charts/use-assessment-facet";
import type { Evidence, Point } from "./evidence";

type Described = Evidence["company"]["pairs"][number]["like"] | Point;

export function useWording({ labels, assignments }: Evidence) {
  const t = useTranslations();
  const format = useFormatter();
  const { percent, outOf, list, aids, facets: conceptFacets } = useConceptWording();
  const setFacets = useSetWording().facets;
  const walkFacets = useWalkFacets();
  const assessmentOf = useAssessmentFacet();
  const labelOf = (key: string) => labels[key] ?? key;
  const game = (template: ConceptSettings["template"]) =>
    t(`assignConcepts.games.${template}.name`);

  /** A point's conditions, under the names that its `changes` use. */
  function facets(point: Described): Record<string, string | null> {
    if (point.activity === "set") return setFacets(point);
    if (point.activity === "space_walking") return walkFacets(point);
    const { condition } = point;
    const changes = "changes" in point ? point.changes : [];
    return {
      assessment: assessmentOf(condition.assessment, changes),
      level: t("results.level", { level: condition.level }),
      template: game(condition.template),
      targets: list(condition.targets.map(labelOf)),
      ...conceptFacets(condition, changes),
    };
  }

  function assignment(id: string | null): string {
    const { activity, settings, removed } = assignments.find((one) => one.id === id) ?? {};
    const { template, targets } = (settings ?? {}) as ConceptSettings;
    const title =
      activity === "concepts"
        ? t("history.game", { title: game(template), subject: list(targets.map(labelOf)) })
        : t(activity === "set" ? "assignSet.title" : "walk.title");
    return removed ? `${title} ${t("results.removed")}` : title;
  }

  return {
    ...{ percent, outOf, list, aids, labelOf, game, facets, assignment },
    conditions: (point: Described) => inOneLine(facets(point)),
    conceptConditions: (condition: Omit<Condition, "level">) =>
      inOneLine(conceptFacets({ ...condition, level: 0 })),
    /** Such as "4 of 5 (80%)". */
    share: (count: number, total: number) =>
      t("evidence.share", { count, total, share: percent(count / total) }),
    seconds: (ms: number) => t("trials.seconds", { seconds: ms / 1000 }),
    // A day is already the learner's own, so no time zone may shift it.
    day: (
      day: string,
      options: Partial<Record<"weekday" | "month", "long" | "short" | "narrow">> &
        Partial<Record<"day" | "year", "numeric">>,
    ) => format.dateTime(new Date(day), { ...options, timeZone: "UTC" }),
  };
}

export type Wording = ReturnType<typeof useWording>;
