import { Badge } from "@playpath/ui";
import { TriangleAlert } from "lucide-react";
import { useTranslations } from "next-intl";
import { Swatch } from "@/shared/charts/marks";
import { PilotBadge } from "@/shared/charts/play-marks";
import { ALL_SERIES, type Figures, SERIES } from "./figures";
import { useWording } from "./use-wording";

export function PointFigures({ of }: { of: Figures }) {
  const t = useTranslations("setResults.series");
  const figures = useWording().figures(of);
  return (
    <dl className="space-y-1.5 text-sm tabular-nums">
      {ALL_SERIES.map((series) => (
        <div key={series} className="flex items-start justify-between gap-3">
          <dt className="flex items-center gap-1.5">
            <Swatch shape={SERIES[series].shape} colour={SERIES[series].colour} />
            {t(series)}
          </dt>
          <dd className="text-end">
            <strong>{figures[series].value}</strong>{" "}
            <span className="block text-muted text-xs">{figures[series].counts}</span>
          </dd>
        </div>
      ))}
    </dl>
  );
}

/** What a reader must know before taking a figure at its word. */
export function Caveats({ of }: { of: Figures }) {
  const t = useTranslations("history.marks");
  return (
    <span className="flex flex-wrap gap-1 empty:hidden">
      {of.pilot && <PilotBadge />}
      {of.missingEvents > 0 && (
        <Badge tone="attention" icon={TriangleAlert}>
          {t("missing", { count: of.missingEvents })}
        </Badge>
      )}
    </span>
  );
}
