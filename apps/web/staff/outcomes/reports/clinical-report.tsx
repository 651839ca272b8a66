import { useTranslations } from "next-intl";
import type messages from "@/messages/en/reports.json";
import { Chart } from "@/shared/charts/chart";
import { ChartKey } from "@/shared/charts/chart-key";
import { type Column, FigureTable } from "@/shared/charts/figure-table";
import { letterAt } from "@/shared/charts/layout";
import { ResultsLearner } from "@/shared/charts/learner-context";
import { isPartial, PeriodNote } from "@/shared/charts/periods";
import { hasFewTrials } from "@/shared/outcomes/whole-play";
import type { Series } from "@/shared/outcomes/wording";
import { usePlayTime } from "@/shared/staff-pages/use-play-time";
import { useGoalChart } from "../goals/goal-chart";
import { AccuracyChart, RoundsChart } from "./charts";
import {
  finishedIn,
  highestDizziness,
  type Report,
  type Reported,
  type SeriesPoint,
  seriesOf,
} from "./figures";
import { Part, Sentences, Sheet } from "./sheet";
import { useNames } from "./use-names";
import { useGoalStatements, useStatements } from "./use-statements";

export function ClinicalReport({ report }: { report: Report }) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const say = useStatements(report);
  const title = t.rich("titleFor", { name: report.learner.name, bdi: (name) => <bdi>{name}</bdi> });
  return (
    <Sheet report={report} title={title} warnings={say.provenance}>
      <div className="text-sm">
        <Part
          title={t("sections.overview")}
          lead={<p>{say.attendance(report.attendance).join(" ")}</p>}
        />
        {say.incidents.length > 0 && (
          <Part title={t("sections.incidents")}>
            <Sentences of={say.incidents} />
          </Part>
        )}
        <ClinicalGoals report={report} />
        {report.activities.map((of) => (
          <Part
            key={of.key}
            title={names.title(of)}
            lead={
              <>
                <Sentences
                  of={[
                    [...say.attendance(of.attendance), ...say.dose(of)].join(" "),
                    ...say.latestWhole(of),
                    ...say.otherResults(of),
                  ]}
                />
                <AccuracyChart report={report} series={seriesOf(of, "accuracy")} />
                <RoundsChart report={report} series={seriesOf(of, "rounds")} />
              </>
            }
          >
            <AccuracyTable report={report} of={of} />
            <RoundsTable report={report} of={of} />
          </Part>
        ))}
        <Part title={t("sections.leftOut")}>
          <Sentences of={say.leftOut.length > 0 ? say.leftOut : [t("leftOut.nothing")]} />
        </Part>
        <Part
          title={t("sections.reading")}
          lead={<p className="text-muted text-xs">{[...say.cautions, ...say.method].join(" ")}</p>}
        />
      </div>
    </Sheet>
  );
}

function ClinicalGoals({ report }: { report: Report }) {
  const t = useTranslations("reports.goals");
  const names = useNames(report);
  const statementsOf = useGoalStatements(report);
  const { id: learnerId, timeZone } = report.learner;
  const when = usePlayTime(timeZone);
  const chartOf = useGoalChart();
  return (
    <ResultsLearner value={{ learnerId, timeZone }}>
      {report.goals.map((goal) => {
        const { aim, standing, latest, changes, effect } = statementsOf(goal);
        return (
          <Part
            key={goal.id}
            title={t("title", { goal: names.titleOf(goal) })}
            lead={
              <>
                <Sentences of={[aim, [standing, ...latest].join(" ")]} />
                {goal.points.length > 0 && (
                  <figure className="my-3">
                    <Chart {...chartOf(goal)} size="paper" dayOf={when.day} />
                    <figcaption className="text-muted text-xs [&_ul]:text-xs">
                      <ChartKey {...chartOf(goal)} />
                      {isPartial(goal.period) ? (
                        <PeriodNote period={goal.period} unit="points" />
                      ) : (
                        t("wholeCourse")
                      )}
                    </figcaption>
                  </figure>
                )}
              </>
            }
          >
            <Sentences of={[...changes.map(({ text }) => text), effect]} />
          </Part>
        );
      })}
    </ResultsLearner>
  );
}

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

function AccuracyTable({ report, of }: TableProps) {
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

function RoundsTable({ report, of }: TableProps) {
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
