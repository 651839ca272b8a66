import { Select, Skeleton } from "@playpath/ui";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { type ComponentProps, use, useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import { FigureTable } from "@/shared/charts/figure-table";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { Legend, Swatch } from "@/shared/charts/marks";
import { Panel } from "@/shared/charts/panel";
import { usePeriods } from "@/shared/charts/periods";
import { PhaseList } from "@/shared/charts/phase-list";
import { phasesOf } from "@/shared/charts/phases";
import { PilotBadge } from "@/shared/charts/play-marks";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import { PointCard } from "@/shared/charts/point-card";
import { greatest } from "@/shared/outcomes/wording";
import type { Evidence, Point, Series } from "./evidence";
import { useWording } from "./evidence";
import { AskedScope, limitsIn } from "./filters";
import type { Trace } from "./trace";

const TimeChart = dynamic(async () => (await import("./time-chart")).TimeChart, {
  ssr: false,
  loading: () => <Skeleton className="h-full" />,
});

interface TimePanelProps extends Pick<ComponentProps<typeof TimeChart>, "yLabel" | "yAxis"> {
  evidence: Evidence;
  /** Those to choose from. With none, there is no panel. */
  series: readonly Series[];
  title: (series: Series) => string;
  method: (series: Series) => string;
  /** Is given the points by phase, since only like is compared with like. */
  reading: (phases: readonly Point[][]) => string;
  tracesOf: (points: readonly Point[]) => Trace[];
}

const keyOf = ({ assignmentId, level }: Series) => `${assignmentId} ${level}`;

/** One level of one assignment over time. It opens on the one with most play. */
export function TimePanel({ evidence, series: all, yLabel, yAxis, ...props }: TimePanelProps) {
  const t = useTranslations("evidence.overTime");
  const results = useTranslations("results");
  const words = useWording(evidence);
  const [choice, setChoice] = useState<{ key: string; position?: number }>();
  const latest =
    all.find((one) => keyOf(one) === choice?.key) ?? greatest(all, (one) => one.period.total);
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
  const [title, key, traces, phases] = [
    props.title(series),
    keyOf(series),
    props.tracesOf(points),
    phasesOf(points),
  ];
  const selection = {
    points,
    selected: Math.min(choice?.position ?? points.length, points.length - 1),
    onSelect: (position: number) => setChoice({ key, position }),
  };
  const figures = (point: Point) => <Figures {...{ point, traces }} />;
  const place = ({ assignmentId }: Series) =>
    evidence.assignments.findIndex(({ id }) => id === assignmentId);

  const chart = (
    <div className="grid @3xl:grid-cols-[minmax(0,1fr)_18rem] grid-cols-1 items-start gap-x-6 gap-y-4">
      <div className="space-y-2">
        <div className="h-68">
          <TimeChart
            {...{ ...selection, traces, yLabel, yAxis }}
            summary={t("summary", { title, count: points.length })}
            changeAt={(first) =>
              first.changes
                .map((change) => words.facets(first)[change])
                .filter(Boolean)
                .join(" · ")
            }
            tooltip={figures}
          />
        </div>
        <Legend>
          {traces.map(({ label, heightOf: _, textOf: __, ...look }) => (
            <li key={label}>
              <Swatch {...look} />
              {label}
            </li>
          ))}
        </Legend>
        <PhaseList phases={phases} facetsOf={words.facets} />
      </div>
      <PointCard
        {...selection}
        openLabel={t("open")}
        figures={figures}
        caveats={({ pilot }) => pilot && <PilotBadge />}
      />
    </div>
  );
  const table = (
    <FigureTable
      label={title}
      columns={[results("table.playSession"), ...traces.map(({ label }) => label)]}
      sections={phases.toReversed().map(({ letter, from, to, first }) => ({
        key: letter,
        heading: words.conditions(first),
        rows: points
          .slice(from, to + 1)
          .toReversed()
          .map((point) => ({
            key: point.playSessionId,
            heading: (
              <span className="flex items-center gap-2">
                <PlaySessionLink mark={point} />
                {point.pilot && <PilotBadge />}
              </span>
            ),
            cells: traces.map(({ textOf }) => textOf(point)),
          })),
      }))}
    />
  );
  return (
    <Panel
      title={title}
      reading={props.reading(phases.map(({ from, to }) => points.slice(from, to + 1)))}
      method={props.method(series)}
      views={{ chart, table }}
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
              onChange={(chosen) => setChoice({ key: chosen })}
            />
          )}
          {bar}
        </>
      }
    />
  );
}

const Figures = ({ point, traces }: { point: Point; traces: readonly Trace[] }) => (
  <dl className="space-y-1 text-sm tabular-nums">
    {traces.map(({ label, textOf }) => (
      <div key={label} className="flex justify-between gap-3">
        <dt className="text-muted">{label}</dt>
        <dd className="text-end font-semibold">{textOf(point)}</dd>
      </div>
    ))}
  </dl>
);
