import { addSetTallies, areComparable, withChanges } from "@playpath/game-core/set";
import { Skeleton } from "@playpath/ui";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChartOrTable } from "@/shared/charts/chart-or-table";
import { phasesOf } from "@/shared/charts/phases";
import { PointCard, type Selection } from "@/shared/charts/point-card";
import { Segmented } from "@/shared/charts/segmented";
import { AttributeErrors } from "./attribute-errors";
import { ChartKey } from "./chart-key";
import { MEASURES, type Measure, type Point } from "./figures";
import { FiguresTable } from "./figures-table";
import { Caveats, PointFigures } from "./point-figures";
import { Section } from "./section";
import { useWording } from "./use-wording";

const MeasureChart = dynamic(async () => (await import("./measure-chart")).MeasureChart, {
  ssr: false,
  loading: () => <Skeleton className="h-full" />,
});

const ALL = "all";

/** The chart and table, for every rung or one, and the errors in the selected point's phase. */
export function Trend({ points: all }: { points: readonly Point[] }) {
  const t = useTranslations("setResults");
  const [measure, setMeasure] = useState<Measure>("accuracy");
  // Until the reader chooses, the panel follows the latest point as play arrives.
  const [choice, setChoice] = useState<{ rung: number | typeof ALL; position?: number }>();
  const rungs = [...new Set(all.map(({ condition }) => condition.rung))].sort((a, b) => a - b);
  const rung = rungs.find((one) => one === choice?.rung) ?? ALL;
  const points = rung === ALL ? all : withChanges(all.filter((one) => one.condition.rung === rung));
  const selection = {
    points,
    selected: Math.min(choice?.position ?? points.length, points.length - 1),
    onSelect: (position: number) => setChoice({ rung, position }),
  };
  const measures = Object.keys(MEASURES) as Measure[];
  return (
    <>
      <ChartOrTable
        controls={
          <div className="flex max-w-full flex-wrap gap-x-4 gap-y-2">
            <Segmented
              label={t("measure.label")}
              options={measures.map((value) => ({ value, label: t(`measure.${value}`) }))}
              value={measure}
              onChange={setMeasure}
            />
            {rungs.length > 1 && (
              <div className="-m-1 max-w-full overflow-x-auto p-1">
                <Segmented<number | typeof ALL>
                  showLabel
                  label={t("filter.label")}
                  options={[
                    { value: ALL, label: t("filter.all") },
                    ...rungs.map((value) => ({ value, label: String(value) })),
                  ]}
                  value={rung}
                  onChange={(chosen) => setChoice({ rung: chosen })}
                />
              </div>
            )}
          </div>
        }
        chart={<MeasureChart {...selection} measure={measure} />}
        legend={<ChartKey {...selection} measure={measure} />}
        aside={
          <PointCard
            {...selection}
            openLabel={t("open")}
            figures={(point) => <PointFigures of={point} />}
            caveats={(point) => <Caveats of={point} />}
          />
        }
        table={<FiguresTable points={points} />}
      />
      <PhaseErrors {...selection} />
    </>
  );
}

function PhaseErrors({ points, selected }: Selection<Point>) {
  const t = useTranslations("setResults.errors");
  const words = useWording();
  const phases = phasesOf(points);
  const phase = phases.find(({ to }) => selected <= to);
  if (!phase) return null;
  const { letter, first, from, to } = phase;
  const condition = words.condition(first);
  const inPhase = points.slice(from, to + 1);
  // A learner who moves between two rungs has short phases, each with too few errors to read.
  const alike = points.filter((point) => areComparable(point.condition, first.condition));
  return (
    <Section title={t("title")}>
      <p className="text-muted text-sm">
        {phases.length > 1 ? t("inPhase", { letter, condition }) : condition}
      </p>
      <AttributeErrors tally={addSetTallies(inPhase)} rung={first.condition.rung} />
      {alike.length > inPhase.length && (
        <>
          <p className="border-t pt-3 text-muted text-sm">{t("alike", { count: alike.length })}</p>
          <AttributeErrors tally={addSetTallies(alike)} rung={first.condition.rung} />
        </>
      )}
    </Section>
  );
}
