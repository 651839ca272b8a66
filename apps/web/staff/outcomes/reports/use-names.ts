import { calendarDay, subjectOf } from "@playpath/game-core";
import { ACTIVITY_KEYS } from "@playpath/game-core/schemas";
import { useFormatter, useTranslations } from "next-intl";
import { inOneLine, type Series } from "@/shared/outcomes/wording";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { useActivityWords } from "../use-activity-words";
import { paceOf, type Report, type Reported, type SeriesPoint } from "./figures";

/** What a report calls its period, its games and their conditions. */
export function useNames(report: Report) {
  const t = useTranslations();
  const format = useFormatter();
  const words = useActivityWords(report.conceptLabels);
  const { timeZone } = report.learner;
  const when = usePlayTime(timeZone);

  /** A calendar date, which is the same in every time zone. */
  const date = (day: string) =>
    format.dateTime(new Date(day), { dateStyle: "long", timeZone: "UTC" });
  const today = calendarDay(report.preparedAt, timeZone);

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

  /** The title names the game, and the targets unless these were only some of them. */
  function condition(series: Series, of: Reported): string {
    const { template: _, targets, ...facets } = words.facets(of.activity, series);
    const isSome = (subjectOf(series.condition).targets?.length ?? 0) < of.targets.length;
    return inOneLine({ ...facets, targets: isSome ? targets : null });
  }

  /** A round's score and its pace, as a message's arguments. */
  function round({ measure }: Series, point: SeriesPoint) {
    const pace = paceOf(point);
    return {
      count: words.term(measure, "count", { count: point.score }),
      rate: pace === null ? "none" : words.rate(pace),
      day: day(point.startedAt),
    };
  }

  const cautions = ACTIVITY_KEYS.flatMap((key) => {
    const own = report.activities.filter(({ activity }) => activity === key);
    return words.wordings[key].cautions?.(own.flatMap(({ series }) => series as Series[])) ?? [];
  });

  return {
    ...words,
    ...{ period, date, day, today, condition, round, cautions },
    percent: (share: number | null) =>
      share === null ? t("reports.table.none") : words.percent(share),
  };
}
