import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { Segmented } from "./segmented";

const VIEWS = ["chart", "table"] as const;

interface ChartOrTableProps {
  /** Stands across from the switch. */
  controls?: ReactNode;
  /** Like `controls`, for what has no bearing on the table. */
  chartControls?: ReactNode;
  chart: ReactNode;
  /** Beneath the chart. */
  legend: ReactNode;
  /** Beside the chart, where there is room. */
  aside: ReactNode;
  table: ReactNode;
}

export function ChartOrTable(props: ChartOrTableProps) {
  const { controls, chartControls, chart, legend, aside, table } = props;
  const t = useTranslations("results.view");
  const [view, setView] = useState<(typeof VIEWS)[number]>("chart");
  return (
    <div className="@container space-y-3">
      <div className="flex flex-wrap justify-between gap-2">
        <div className="flex flex-wrap gap-2">
          {controls}
          {view === "chart" && chartControls}
        </div>
        <Segmented
          label={t("label")}
          options={VIEWS.map((value) => ({ value, label: t(value) }))}
          value={view}
          onChange={setView}
        />
      </div>
      {view === "table" ? (
        table
      ) : (
        <div className="grid @3xl:grid-cols-[minmax(0,1fr)_18rem] grid-cols-1 gap-x-6 gap-y-4">
          <div className="space-y-2">
            <div className="h-68">{chart}</div>
            {legend}
          </div>
          <div className="grid @3xl:grid-cols-1 @xl:grid-cols-2 content-start gap-3">{aside}</div>
        </div>
      )}
    </div>
  );
}
