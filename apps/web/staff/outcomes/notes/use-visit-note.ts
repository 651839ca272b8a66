import { isolate } from "@playpath/game-core";
import { RATINGS } from "@playpath/game-core/movement";
import { useTranslations } from "next-intl";
import { FEW_TRIALS } from "@/shared/outcomes/whole-play";
import type { Series } from "@/shared/outcomes/wording";
import {
  finishedIn,
  highestDizziness,
  type Report,
  type Reported,
  type ReportedGoal,
  type SeriesPoint,
  seriesOf,
} from "../reports/figures";
import { useNames } from "../reports/use-names";
import { useGoalStatements, useStatements } from "../reports/use-statements";

type Part = string | false | undefined;

const joined = (between: string, parts: readonly Part[]) => parts.filter(Boolean).join(between);

const section = (heading: string, lines: readonly string[]) =>
  lines.length > 0 && joined("\n- ", [heading, ...lines]);

/** Plain text, so that it pastes into any record system. */
export function useVisitNote(report: Report): string {
  const t = useTranslations("reports");
  const visit = useTranslations("notes.visit");
  const names = useNames(report);
  const say = useStatements(report);
  const sayGoal = useGoalStatements(report);

  function accuracy(series: Series, { activity }: Reported): Part[] {
    const { points } = series;
    const [first, latest] = [points[0], points.at(-1)];
    const aside = names.wordings[activity].aside?.(series);
    return [
      t("accuracy.pooled", {
        independent: names.outOf(series.score, series.trials),
        share: names.percent(series.value),
        chance: names.percent(series.chance),
        count: points.length,
        helped: series.helped,
        help: names.term(activity, "help"),
      }),
      series.trials < FEW_TRIALS && t("accuracy.short"),
      aside ? `${aside}.` : false,
      first &&
        latest &&
        first !== latest &&
        t("accuracy.change", {
          first: names.outOf(first.score, first.trials),
          firstDay: names.day(first.startedAt),
          latest: names.outOf(latest.score, latest.trials),
          latestDay: names.day(latest.startedAt),
        }),
    ];
  }

  function rounds(series: Series): Part[] {
    const finished = finishedIn(series);
    const [first, latest] = [finished[0], finished.at(-1)];
    const [threshold, rating] = [series.round?.threshold, highestDizziness(series)];
    const facts = (point: SeriesPoint) => {
      const { day, ...figure } = names.round(series, point);
      return { figure: t("rounds.figure", figure), day };
    };
    return [
      t("rounds.played", { count: series.points.length, finished: finished.length }),
      first && first !== latest && t("rounds.first", facts(first)),
      latest && t("rounds.latest", facts(latest)),
      typeof threshold === "number" && t("rounds.threshold", { threshold }),
      rating !== null && t("rounds.dizziness", { rating, top: Math.max(...RATINGS) }),
    ];
  }

  function activity(of: Reported): Part {
    const line = (series: Series, figures: Part[]) =>
      visit("series", { condition: names.condition(series, of), figures: joined(" ", figures) });
    return section(names.title(of), [
      ...say.attendance(of.attendance).slice(0, 1),
      ...say.latestWhole(of),
      ...seriesOf(of, "accuracy").map((series) => line(series, accuracy(series, of))),
      ...seriesOf(of, "rounds").map((series) => line(series, rounds(series))),
      ...say.otherResults(of),
    ]);
  }

  function goal(of: ReportedGoal): Part {
    const { aim, standing, latest, changes } = sayGoal(of);
    const news = changes.filter(({ at }) => at >= (report.period.startsAt ?? ""));
    const lines = [aim, standing, ...latest, ...news.map(({ text }) => text)];
    return section(t("goals.title", { goal: names.titleOf(of) }), lines);
  }

  const { lateArrivals } = report.period;
  const recounted = report.period.recounted.map(({ startedAt, reason }) =>
    visit(reason === null ? "included" : "excluded", {
      day: names.day(startedAt),
      reason: isolate(reason ?? ""),
    }),
  );
  return joined("\n\n", [
    joined("\n", [
      visit("heading", { name: isolate(report.learner.name) }),
      names.period(),
      ...say.provenance,
    ]),
    joined(" ", [
      ...say.attendance(report.attendance),
      lateArrivals > 0 && visit("late", { count: lateArrivals }),
    ]),
    section(t("sections.incidents"), say.incidents),
    section(visit("recounted"), recounted),
    ...report.goals.map(goal),
    ...report.activities.map(activity),
    section(t("sections.leftOut"), say.leftOut),
    joined("\n", say.cautions),
  ]);
}
