import { EmptyState, Skeleton } from "@playpath/ui";
import { Footprints } from "lucide-react";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChartOrTable } from "@/shared/charts/chart-or-table";
import { PhaseList } from "@/shared/charts/phase-list";
import { phasesOf } from "@/shared/charts/phases";
import { PointCard } from "@/shared/charts/point-card";
import { Segmented } from "@/shared/charts/segmented";
import { MEASURES, type Measure, pointsOf, type WalkResult } from "./figures";
import { LevelChanges } from "./level-changes";
import { Caveats, RoundFigures } from "./round-figures";
import { RoundLegend } from "./round-marks";
import { StepsTable } from "./steps-table";
import { useFacets } from "./use-facets";

const StepsChart = dynamic(async () => (await import("./steps-chart")).StepsChart, {
  ssr: false,
  loading: () => <Skeleton className="h-full" />,
});

export function StepsPanel({ result: { phases, levelChanges } }: { result: WalkResult }) {
  const t = useTranslations("walkResults");
  const facetsOf = useFacets();
  const [measure, setMeasure] = useState<Measure>("steps");
  // Until the reader chooses, the panel follows the latest round as play arrives.
  const [chosen, setChosen] = useState(Number.POSITIVE_INFINITY);
  const points = pointsOf(phases);
  if (points.length === 0) {
    return (
      <EmptyState icon={Footprints} headingLevel={3} title={t("empty.title")}>
        {t("empty.body")}
      </EmptyState>
    );
  }

  const selection = { points, selected: Math.min(chosen, points.length - 1), onSelect: setChosen };
  return (
    <div className="space-y-4">
      <ChartOrTable
        chartControls={
          <Segmented
            label={t("measure.label")}
            options={MEASURES.map((value) => ({ value, label: t(`measure.${value}`) }))}
            value={measure}
            onChange={setMeasure}
          />
        }
        chart={<StepsChart {...selection} measure={measure} />}
        legend={
          <>
            <RoundLegend rounds={points} measure={measure} />
            <PhaseList phases={phasesOf(points)} facetsOf={facetsOf} />
          </>
        }
        aside={
          <PointCard
            {...selection}
            openLabel={t("round.open")}
            figures={(round) => <RoundFigures round={round} />}
            caveats={(round) => <Caveats round={round} />}
          />
        }
        table={<StepsTable phases={phases} />}
      />
      <LevelChanges changes={levelChanges} />
    </div>
  );
}
