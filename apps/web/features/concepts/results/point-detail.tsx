import { IconButton, LinkButton } from "@playpath/ui";
import { ChevronLeft, ChevronRight } from "lucide-react";
import { useTranslations } from "next-intl";
import { AccuracyFigures, Caveats } from "./accuracy-figures";
import type { Point } from "./figures";
import { useSubject } from "./results-context";

interface PointDetailProps {
  points: readonly Point[];
  selected: number;
  onSelect: (position: number) => void;
}

/** The chart's selected point. Its arrows wrap round, so that neither ever drops the focus. */
export function PointDetail({ points, selected, onSelect }: PointDetailProps) {
  const t = useTranslations("results.point");
  const { when, pathTo } = useSubject();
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
          <span className="block font-semibold text-base">{when.date(point.startedAt)}</span>{" "}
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
        <AccuracyFigures figures={point} />
      </div>
      <div className="flex flex-wrap items-center justify-between gap-2">
        <LinkButton size="small" href={pathTo(point)}>
          {t("open")}
        </LinkButton>
        <Caveats of={point} />
      </div>
    </div>
  );
}
