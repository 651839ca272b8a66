import { IconButton, LinkButton } from "@playpath/ui";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useState } from "react";
import { inOneLine } from "@/shared/outcomes/wording";
import { type Changing, Chart, type ChartData } from "./chart";
import { ChartKey } from "./chart-key";
import { type Column, PlayTable } from "./figure-table";
import { phasesOf } from "./layout";
import { type Played, useResultsLearner } from "./learner-context";
import { Panel, type PanelProps, useView } from "./panel";

interface PointWords<Point> {
  /** Shown for the selected point, and for the one under the pointer. */
  figures(point: Point): ReactNode;
  caveats(point: Point): ReactNode;
  /** The words of the link to a point's play session. */
  openLabel: string;
}

interface ChartPanelProps<Point> extends ChartData<Point>, PointWords<Point> {
  /** Names the series, if it can change. Another one opens on its latest point. */
  about?: string | number;
  /** The table's columns follow one of links, under which stand the caveats unless told otherwise. */
  table: {
    label: string;
    columns: readonly Column<Point>[];
    heading?: string;
    caveats?: undefined;
  };
  /** Lists only this many phases, around the selected point. */
  phasesListed?: number;
  /** Stands across from the switch between chart and table. */
  controls?: ReactNode;
  /** Like `controls`, for what has no bearing on the table. */
  chartControls?: ReactNode;
  /** Beneath the selected point's card. */
  aside?: ReactNode;
  /** Beneath chart and table alike. It is given the selected point's position. */
  footer?(selected: number): ReactNode;
  /** Makes it a card of its own. */
  card?: Pick<PanelProps, "title" | "reading" | "method">;
}

/** A chart with its legend, its phases and its selected point, or the same figures as a table. */
export function ChartPanel<Point extends Played & Changing>(props: ChartPanelProps<Point>) {
  const { points, about, facetsOf, figures, caveats, phasesListed, controls, card } = props;
  const t = useTranslations("results.chart");
  const { when } = useResultsLearner();
  const { view, viewSwitch } = useView();
  // Until the reader chooses, the panel follows the latest point as play arrives.
  const [choice, setChoice] = useState({ about, position: Infinity });
  const selected = Math.min(choice.about === about ? choice.position : Infinity, points.length - 1);
  const selection = { selected, onSelect: (position: number) => setChoice({ about, position }) };
  const phases = phasesOf(points);

  const tooltip = (point: Point) => (
    <>
      <p className="font-semibold">{when.moment(point)}</p>
      {figures(point)}
      {facetsOf && <p className="text-muted">{inOneLine(facetsOf(point))}</p>}
      {caveats(point)}
    </>
  );
  const chart = (
    <div className="grid @3xl:grid-cols-[minmax(0,1fr)_18rem] grid-cols-1 gap-x-6 gap-y-4">
      <div className="space-y-2">
        <Chart {...props} {...selection} dayOf={when.day} tooltip={tooltip} />
        <ChartKey
          {...props}
          only={phasesListed ? { count: phasesListed, around: selected } : undefined}
        />
      </div>
      <div className="grid @3xl:grid-cols-1 @xl:grid-cols-2 content-start gap-3">
        <PointCard {...props} {...selection} />
        {props.aside}
      </div>
    </div>
  );
  const isLettered = phases.length > 1 && !card;
  const sections = facetsOf
    ? phases.map(({ letter, from, to, first }) => ({
        heading: `${isLettered ? `${t("phase", { letter })} ` : ""}${inOneLine(facetsOf(first))}`,
        rows: points.slice(from, to + 1),
      }))
    : [{ rows: points }];
  const table = (
    <PlayTable {...{ sections, caveats }} {...props.table} className={card && "max-h-112"} />
  );

  if (card) return <Panel {...card} controls={controls} views={{ chart, table }} />;
  return (
    <>
      <div className="@container space-y-3">
        <div className="flex flex-wrap justify-between gap-2">
          <div className="flex max-w-full flex-wrap gap-x-4 gap-y-2">
            {controls}
            {view === "chart" && props.chartControls}
          </div>
          {viewSwitch}
        </div>
        {view === "chart" ? chart : table}
      </div>
      {props.footer?.(selected)}
    </>
  );
}

interface PointCardProps<Point> extends PointWords<Point> {
  points: readonly Point[];
  selected: number;
  onSelect(position: number): void;
}

/** The chart's selected point. Its arrows wrap round, so that neither ever drops the focus. */
function PointCard<Point extends Played>(props: PointCardProps<Point>) {
  const { points, selected, onSelect } = props;
  const t = useTranslations("results.point");
  const { when, pathTo } = useResultsLearner();
  const point = points[selected];
  if (!point) return null;
  const arrow = (icon: typeof ChevronLeft, label: string, step: number) => (
    <IconButton
      icon={icon}
      label={label}
      size="small"
      className="rtl:rotate-180"
      onPress={() => onSelect((selected + step + points.length) % points.length)}
    />
  );
  return (
    <div className="space-y-3 rounded-base bg-paper p-4">
      <div className="flex items-start justify-between">
        <p aria-live="polite" className="text-sm">
          <span className="block font-semibold text-base">{when.date(point)}</span>{" "}
          <span className="text-muted">
            {when.time(point.startedAt)} · {t("position", { at: selected + 1, of: points.length })}
          </span>
        </p>
        {points.length > 1 && (
          <div className="-me-2 flex">
            {arrow(ChevronLeft, t("earlier"), -1)}
            {arrow(ChevronRight, t("later"), 1)}
          </div>
        )}
      </div>
      <div aria-live="polite" aria-atomic>
        {props.figures(point)}
      </div>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <LinkButton size="small" href={pathTo(point)}>
          {props.openLabel}
        </LinkButton>
        {props.caveats(point)}
      </div>
    </div>
  );
}
