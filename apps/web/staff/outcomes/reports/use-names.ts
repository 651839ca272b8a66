import { calendarDay } from "@playpath/game-core";
import type { ConceptSettings } from "@playpath/game-core/language";
import { useFormatter, useTranslations } from "next-intl";
import { useWording as useConceptWording } from "@/activities/concepts/results/use-wording";
import { useWording as useSetWording } from "@/activities/set/results/use-wording";
import { inOneLine, useFacets } from "@/activities/space-walking/results/use-facets";
import { useAssessmentFacet } from "@/shared/charts/use-assessment-facet";
import { useNumbers } from "@/shared/charts/use-numbers";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import type { AccuracySeries, Report, Reported, ReportedGoal, RoundSeries } from "./figures";

/** What a report calls its period, its games and their conditions. */
export function useNames(report: Report) {
  const t = useTranslations();
  const format = useFormatter();
  const concepts = useConceptWording();
  const set = useSetWording();
  const assessmentOf = useAssessmentFacet();
  const walkFacets = useFacets();
  const { timeZone } = report.learner;
  const when = usePlayTime(timeZone);

  /** A calendar date, which is the same in every time zone. */
  const date = (day: string) =>
    format.dateTime(new Date(day), { dateStyle: "long", timeZone: "UTC" });
  const today = calendarDay(report.preparedAt, timeZone);
  const labels = (keys: readonly string[]) =>
    format.list(keys.map((key) => report.conceptLabels[key] ?? key));

  function period(): string {
    const { from, sinceNote } = report.period;
    const to = report.period.to ?? today;
    if (sinceNote) return t("reports.period.sinceNote", { when: when.moment(sinceNote) });
    if (!from) return t("reports.period.upTo", { to: date(to) });
    if (from === to) return t("reports.period.day", { day: date(to) });
    return t("reports.period.between", { from: date(from), to: date(to) });
  }

  /** A period can span years, so a day outside the present one says which. */
  function day(startedAt: string): string {
    const play = { startedAt, dateUncertain: report.uncertainStarts.includes(startedAt) };
    const isThisYear = calendarDay(startedAt, timeZone).slice(0, 4) === today.slice(0, 4);
    return isThisYear ? when.day(play) : when.dayAndYear(play);
  }

  function title({
    activity,
    templates,
    targets,
  }: Pick<Reported, "activity" | "templates" | "targets">): string {
    if (activity === "set") return t("assignSet.title");
    if (activity === "space_walking") return t("walk.title");
    if (activity === "set_group") return t("groups.title");
    const games = templates.map((template) => t(`assignConcepts.games.${template}.name`));
    return t("history.game", { title: format.list(games), subject: labels(targets) });
  }

  function goalTitle({ activity, settings }: ReportedGoal): string {
    const { template, targets = [] } = settings as Partial<ConceptSettings>;
    return title({ activity, templates: template ? [template] : [], targets: [...targets] });
  }

  function facetsOf(series: AccuracySeries | RoundSeries, of: Reported) {
    if (!("kind" in series)) return [inOneLine(walkFacets(series))];
    if (series.kind === "set") return [inOneLine(set.facets(series))];
    return [
      assessmentOf(series.assessment),
      t("results.level", { level: series.condition.level }),
      concepts.condition(series.condition),
      series.targets.length < of.targets.length && labels(series.targets),
    ];
  }

  return {
    period,
    date,
    day,
    today,
    title,
    goalTitle,
    condition: (series: AccuracySeries | RoundSeries, of: Reported) =>
      facetsOf(series, of).filter(Boolean).join(" · "),
    conceptCondition: concepts.condition,
    conceptAids: concepts.aids,
    outOf: concepts.outOf,
    percent: (share: number | null) =>
      share === null ? t("reports.table.none") : concepts.percent(share),
    rate: useNumbers().rate,
  };
}
