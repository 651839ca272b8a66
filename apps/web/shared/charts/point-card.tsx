import { IconButton, LinkButton } from "@playpath/ui";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { type Played, useResultsLearner } from "./learner-context";

export interface Selection<Point> {
  points: readonly Point[];
  selected: number;
  onSelect: (position: number) => void;
}

interface PointCardProps<Point> extends Selection<Point> {
  /** The words of the link to the play session. */
  openLabel: string;
  figures: (point: Point) => ReactNode;
  caveats: (point: Point) => ReactNode;
}

/** The chart's selected point. Its arrows wrap round, so that neither ever drops the focus. */
export function PointCard<Point extends Played>(props: PointCardProps<Point>) {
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
