import { EmptyState, Skeleton } from "@playpath/ui";
import { ChartLine } from "lucide-react";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { AccuracyTable } from "./accuracy-table";
import type { Teaching } from "./figures";
import { LevelTrail } from "./level-trail";
import { Meanings, TaskNotes } from "./meanings";
import { PhaseKey } from "./phase-key";
import { PointDetail } from "./point-detail";
import { Segmented } from "./segmented";
import { latestPoint } from "./series";

const AccuracyChart = dynamic(async () => (await import("./accuracy-chart")).AccuracyChart, {
  ssr: false,
  loading: () => <Skeleton className="h-full" />,
});

const VIEWS = ["chart", "table"] as const;

export function TeachingPanel({ teaching }: { teaching: Teaching }) {
  const t = useTranslations("results");
  const [view, setView] = useState<(typeof VIEWS)[number]>("chart");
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
    <div className="@container space-y-3">
      <div className="flex flex-wrap justify-between gap-2">
        <Segmented
          showLabel
          label={t("levelSwitch")}
          options={teaching.levels.map((one) => ({ value: one.level, label: String(one.level) }))}
          value={level}
          onChange={(chosen) => setChoice({ level: chosen })}
        />
        <Segmented
          label={t("view.label")}
          options={VIEWS.map((value) => ({ value, label: t(`view.${value}`) }))}
          value={view}
          onChange={setView}
        />
      </div>
      {view === "table" ? (
        <AccuracyTable points={points} />
      ) : (
        <div className="grid @3xl:grid-cols-[minmax(0,1fr)_18rem] grid-cols-1 gap-x-6 gap-y-4">
          <div>
            <div className="h-68">
              <AccuracyChart {...selection} />
            </div>
            <PhaseKey points={points} />
          </div>
          <div className="grid @3xl:grid-cols-1 @xl:grid-cols-2 content-start gap-3">
            <PointDetail {...selection} />
            <LevelTrail teaching={teaching} />
          </div>
        </div>
      )}
      <TaskNotes points={points} />
      <Meanings />
    </div>
  );
}
