import { useTranslations } from "next-intl";
import type messages from "@/messages/en/reports.json";
import { type Column, FigureTable } from "@/shared/charts/figure-table";
import { letterAt } from "@/shared/charts/layout";
import { hasFewTrials } from "@/shared/outcomes/whole-play";
import type { Series } from "@/shared/outcomes/wording";
import {
  finishedIn,
  highestDizziness,
  type Report,
  type Reported,
  type SeriesPoint,
  seriesOf,
} from "./figures";
import { useNames } from "./use-names";

/** A figure, and what stands in small print beneath it. */
type Entry = readonly [figure: string | number | null | undefined, ...notes: (string | false)[]];

interface ConditionTableProps extends TableProps {
  form: Series["form"];
  /** By the key of its heading, what a column holds for a condition. */
  columns: Partial<Record<keyof typeof messages.table, (series: Series) => Entry>>;
}

/** A row for each condition, under the letter that it has on the chart. */
function ConditionTable({ report, of, form, columns }: ConditionTableProps) {
  const t = useTranslations("reports.table");
  const names = useNames(report);
  const rows = seriesOf(of, form);
  if (rows.length === 0) return null;
  const condition: Column<Series> = {
    label: t("condition"),
    className: "min-w-48 whitespace-normal",
    cell: (series) => (
      <span className="flex gap-2 font-normal">
        {rows.length > 1 && <b className="min-w-4">{letterAt(rows.indexOf(series))}</b>}
        {names.condition(series, of)}
      </span>
    ),
  };
  const figures = Object.entries(columns).map(([key, entryOf]) => ({
    label: t(key as "played"),
    cell(series: Series) {
      const [figure, ...notes] = entryOf(series);
      return (
        <>
          {figure ?? t("none")}
          <span className="block whitespace-pre text-muted text-xs">
            {notes.filter(Boolean).join("\n")}
          </span>
        </>
      );
    },
  }));
  return (
    <FigureTable
      isPrinted
      label={t("label", { title: names.title(of) })}
      columns={[condition, ...figures]}
      sections={[{ rows }]}
    />
  );
}

interface TableProps {
  report: Report;
  of: Reported;
}

export function AccuracyTable({ report, of }: TableProps) {
  const t = useTranslations("reports.table");
  const names = useNames(report);
  const score = (point: SeriesPoint | undefined): Entry =>
    point
      ? [
          names.outOf(point.score, point.trials),
          names.day(point.startedAt),
          hasFewTrials(point) && t("short"),
        ]
      : [null];
  return (
    <ConditionTable
      {...{ report, of }}
      form="accuracy"
      columns={{
        played: (series) => [
          t("times", { count: series.points.length }),
          names.wordings[of.activity].aside?.(series) ?? false,
        ],
        independent: (series) => [
          names.percent(series.value),
          names.outOf(series.score, series.trials),
          hasFewTrials(series) && t("short"),
        ],
        chance: ({ chance }) => [names.percent(chance)],
        prompted: ({ helped }) => [helped],
        first: ({ points }) => score(points.length > 1 ? points[0] : undefined),
        latest: ({ points }) => score(points.at(-1)),
      }}
    />
  );
}

export function RoundsTable({ report, of }: TableProps) {
  const t = useTranslations("reports.table");
  const names = useNames(report);
  function result(series: Series, point: SeriesPoint | undefined): Entry {
    if (!point) return [null];
    const { count, rate, day } = names.round(series, point);
    return [count, rate !== "none" && t("perMinute", { rate }), day];
  }
  return (
    <ConditionTable
      {...{ report, of }}
      form="rounds"
      columns={{
        finished: (series) => [names.outOf(finishedIn(series).length, series.points.length)],
        firstFinished: (series) => result(series, finishedIn(series).slice(0, -1)[0]),
        latestFinished: (series) => result(series, finishedIn(series).at(-1)),
        threshold: ({ round }) => [round?.threshold],
        dizziness: (series) => [highestDizziness(series)],
      }}
    />
  );
}
