import { EmptyState, Skeleton } from "@playpath/ui";
import { ChartLine } from "lucide-react";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChartOrTable } from "@/shared/charts/chart-or-table";
import { PointCard } from "@/shared/charts/point-card";
import { Segmented } from "@/shared/charts/segmented";
import { AccuracyFigures, Caveats } from "./accuracy-figures";
import { AccuracyTable } from "./accuracy-table";
import type { Teaching } from "./figures";
import { LevelTrail } from "./level-trail";
import { Meanings, TaskNotes } from "./meanings";
import { PhaseKey } from "./phase-key";
import { latestPoint } from "./series";

const AccuracyChart = dynamic(async () => (await import("./accuracy-chart")).AccuracyChart, {
  ssr: false,
  loading: () => <Skeleton className="h-full" />,
});

export function TeachingPanel({ teaching }: { teaching: Teaching }) {
  const t = useTranslations("results");
  // Until the reader chooses, the panel follows the latest point as play arrives.
  const [choice, setChoice] = useState<{ level: number; position?: number }>();
  const seriesAt = (wanted?: number) => teaching.levels.find((one) => one.level === wanted);
  const series = seriesAt(choice?.level) ?? seriesAt(latestPoint(teaching)?.condition.level);
  if (!series) {
    return (
      <EmptyState icon={ChartLine} headingLevel={3} title={t("empty.title")}>
        {t("empty.body")}
      </EmptyState>
    );
  }

  const { level, points } = series;
  const selection = {
    points,
    selected: Math.min(choice?.position ?? points.length, points.length - 1),
    onSelect: (position: number) => setChoice({ level, position }),
  };
  return (
    <div className="space-y-3">
      <ChartOrTable
        controls={
          <Segmented
            showLabel
            label={t("levelSwitch")}
            options={teaching.levels.map((one) => ({ value: one.level, label: String(one.level) }))}
            value={level}
            onChange={(chosen) => setChoice({ level: chosen })}
          />
        }
        chart={<AccuracyChart {...selection} />}
        legend={<PhaseKey points={points} />}
        aside={
          <>
            <PointCard
              {...selection}
              openLabel={t("point.open")}
              figures={(point) => <AccuracyFigures figures={point} />}
              caveats={(point) => <Caveats of={point} />}
            />
            <LevelTrail teaching={teaching} />
          </>
        }
        table={<AccuracyTable points={points} />}
      />
      <TaskNotes points={points} />
      <Meanings />
    </div>
  );
}
