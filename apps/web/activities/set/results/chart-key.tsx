import { useTranslations } from "next-intl";
import { Legend, Swatch } from "@/shared/charts/marks";
import { PhaseList } from "@/shared/charts/phase-list";
import { phasesOf } from "@/shared/charts/phases";
import type { Selection } from "@/shared/charts/point-card";
import { FEW_TRIALS } from "@/shared/charts/whole-play";
import { MEASURES, type Measure, type Point, SERIES } from "./figures";
import { useWording } from "./use-wording";

/** An adapting rung makes many phases, so only this many around the selected point are listed. */
const LISTED = 5;

export function ChartKey({ points, selected, measure }: Selection<Point> & { measure: Measure }) {
  const t = useTranslations("setResults");
  const words = useWording();
  const phases = phasesOf(points);
  const current = phases.findIndex(({ to }) => selected <= to);
  const first = Math.max(0, Math.min(current - Math.floor(LISTED / 2), phases.length - LISTED));
  return (
    <>
      <Legend>
        {MEASURES[measure].map((series) => (
          <li key={series}>
            <Swatch {...SERIES[series]} />
            {t(`series.${series}`)}
          </li>
        ))}
        {points.some(({ firstAttempts }) => firstAttempts < FEW_TRIALS) && (
          <li className="text-muted">{t("smallMarks", { count: FEW_TRIALS })}</li>
        )}
      </Legend>
      <PhaseList phases={phases.slice(first, first + LISTED)} facetsOf={words.facets} />
    </>
  );
}
