import { Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { letterAt } from "@/shared/charts/phases";
import { FEW_TRIALS } from "@/shared/charts/whole-play";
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

interface ConditionTableProps<Column extends string> {
  title: string;
  headings: Record<Column, string>;
  rows: readonly ({ condition: string } & Record<NoInfer<Column>, Entry>)[];
}

function ConditionTable<Column extends string>(props: ConditionTableProps<Column>) {
  const t = useTranslations("reports.table");
  const columns = Object.keys(props.headings) as Column[];
  if (props.rows.length === 0) return null;
  return (
    <Table
      label={t("label", { title: props.title })}
      className="mt-2 text-sm print:overflow-visible print:text-xs"
    >
      <thead>
        <tr className="align-bottom text-muted text-xs *:py-1.5 *:font-semibold">
          <th scope="col" className="min-w-48 text-start">
            {t("condition")}
          </th>
          {columns.map((column) => (
            <th key={column} scope="col" className="ps-4 text-end">
              {props.headings[column]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {props.rows.map((row, index) => (
          <tr key={letterAt(index)} className="break-inside-avoid align-top *:py-1.5">
            <th scope="row" className="text-start font-normal">
              <span className="flex gap-2">
                {props.rows.length > 1 && <b className="min-w-4">{letterAt(index)}</b>}
                {row.condition}
              </span>
            </th>
            {columns.map((column) => {
              const [figure, ...notes] = row[column] as Entry;
              return (
                <td key={column} className="whitespace-nowrap ps-4 text-end">
                  {figure ?? t("none")}
                  <span className="block whitespace-pre text-muted text-xs">
                    {notes.filter(Boolean).join("\n")}
                  </span>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </Table>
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
          point.trials < FEW_TRIALS && t("short"),
        ]
      : [null];
  const rows = seriesOf(of, "accuracy").map((series) => {
    const { points } = series;
    return {
      condition: names.condition(series, of),
      played: [
        t("times", { count: points.length }),
        names.wordings[of.activity].aside?.(series) ?? false,
      ] as const,
      independent: [
        names.percent(series.value),
        names.outOf(series.score, series.trials),
        series.trials < FEW_TRIALS && t("short"),
      ] as const,
      chance: [names.percent(series.chance)] as const,
      prompted: [series.helped] as const,
      first: score(points.length > 1 ? points[0] : undefined),
      latest: score(points.at(-1)),
    };
  });
  const headings = {
    played: t("played"),
    independent: t("independent"),
    chance: t("chance"),
    prompted: t("prompted"),
    first: t("first"),
    latest: t("latest"),
  };
  return <ConditionTable title={names.title(of)} headings={headings} rows={rows} />;
}

export function RoundsTable({ report, of }: TableProps) {
  const t = useTranslations("reports.table");
  const names = useNames(report);
  function result(series: Series, point: SeriesPoint | undefined): Entry {
    if (!point) return [null];
    const { count, rate, day } = names.round(series, point);
    return [count, rate !== "none" && t("perMinute", { rate }), day];
  }
  const rows = seriesOf(of, "rounds").map((series) => {
    const finished = finishedIn(series);
    return {
      condition: names.condition(series, of),
      finished: [names.outOf(finished.length, series.points.length)] as const,
      first: result(series, finished.length > 1 ? finished[0] : undefined),
      latest: result(series, finished.at(-1)),
      threshold: [series.round?.threshold] as const,
      dizziness: [highestDizziness(series)] as const,
    };
  });
  const headings = {
    finished: t("finished"),
    first: t("firstFinished"),
    latest: t("latestFinished"),
    threshold: t("threshold"),
    dizziness: t("dizziness"),
  };
  return <ConditionTable title={names.title(of)} headings={headings} rows={rows} />;
}
