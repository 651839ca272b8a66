import { Select } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { use, useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import type { Axis, Trace } from "@/shared/charts/chart";
import { ChartPanel } from "@/shared/charts/chart-panel";
import { phasesOf } from "@/shared/charts/layout";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { usePeriods } from "@/shared/charts/periods";
import { Caveats } from "@/shared/charts/play-marks";
import { greatest } from "@/shared/outcomes/wording";
import { FigureList } from "@/shared/staff-pages/facts";
import { type Evidence, type Point, type Series, useWording } from "./evidence";
import { AskedScope, limitsIn } from "./filters";

/** One line of the chart, and one column of its table. */
export interface TabledTrace extends Trace<Point> {
  label: string;
  cell(point: Point): string;
}

interface TimePanelProps {
  axis: Axis;
  evidence: Evidence;
  /** Those to choose from. With none, there is no panel. */
  series: readonly Series[];
  title: (series: Series) => string;
  method: (series: Series) => string;
  /** Is given the points by phase, since only like is compared with like. */
  reading: (phases: readonly Point[][]) => string;
  tracesOf: (points: readonly Point[]) => TabledTrace[];
}

const keyOf = ({ assignmentId, level }: Series) => `${assignmentId} ${level}`;

/** One level of one assignment over time. It opens on the one with most play. */
export function TimePanel({ evidence, series: all, axis, ...props }: TimePanelProps) {
  const t = useTranslations("evidence.overTime");
  const words = useWording(evidence);
  const [chosen, setChosen] = useState<string>();
  const latest =
    all.find((one) => keyOf(one) === chosen) ?? greatest(all, (one) => one.period.total);
  const api = useTRPCClient();
  const { learnerId } = useResultsLearner();
  const asked = { learnerId, ...limitsIn(use(AskedScope)) };
  const { series, bar } = usePeriods({
    latest,
    about: JSON.stringify([asked, latest && keyOf(latest)]),
    unit: "points",
    fetchEarlier: async (back) =>
      (await api.evidence.get.query({ ...asked, back })).series.find(
        (one) => latest && keyOf(one) === keyOf(latest),
      ),
  });
  if (!series) return null;

  const { points } = series;
  const [title, key, traces] = [props.title(series), keyOf(series), props.tracesOf(points)];
  const reading = props.reading(phasesOf(points).map(({ from, to }) => points.slice(from, to + 1)));
  const place = ({ assignmentId }: Series) =>
    evidence.assignments.findIndex(({ id }) => id === assignmentId);
  return (
    <ChartPanel<Point>
      {...{ points, traces, axis }}
      card={{ title, reading, method: props.method(series) }}
      about={key}
      summary={t("summary", { title, count: points.length })}
      facetsOf={words.facets}
      figures={(point) => (
        <FigureList rows={traces.map(({ label, cell }) => [label, cell(point)])} />
      )}
      caveats={(point) => <Caveats of={point} />}
      openLabel={t("open")}
      table={{ label: title, columns: traces }}
      controls={
        <>
          {all.length > 1 && (
            <Select
              label={t("series")}
              className="max-w-md"
              options={all
                .toSorted((a, b) => place(a) - place(b) || a.level - b.level)
                .map((one) => ({
                  value: keyOf(one),
                  label: t("option", {
                    game: words.assignment(one.assignmentId),
                    level: words.levels(one.activity, one),
                  }),
                }))}
              value={key}
              onChange={setChosen}
            />
          )}
          {bar}
        </>
      }
    />
  );
}
