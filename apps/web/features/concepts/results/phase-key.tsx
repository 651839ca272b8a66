import { useTranslations } from "next-intl";
import type { Point } from "./figures";
import { useSubject } from "./results-context";
import { type Phase, phasesOf } from "./series";
import { colourOf, FEW_TRIALS, SeriesKey } from "./series-mark";
import { useWording } from "./use-wording";

function useFacets() {
  const words = useWording();
  const { labelOf } = useSubject();
  return (point: Point) => ({
    targets: words.list(point.targets.map(labelOf)),
    ...words.facets(point.condition),
  });
}

/** About how many characters fit across the chart. A phase too narrow for words keeps its letter. */
const CHARACTERS_ACROSS = 55;

interface PhaseLabelProps {
  phase: Phase;
  share: number;
  /** The phase line's box, which the chart supplies. */
  viewBox?: { x: number; y: number };
}

export function PhaseLabel({ phase: { letter, first }, share, viewBox }: PhaseLabelProps) {
  const facets = useFacets()(first);
  const changed = first.changes.map((change) => facets[change]).join(" · ");
  return (
    <text x={viewBox?.x} y={viewBox?.y} dx={-3} dy={-8} fontSize={13} fill={colourOf("phase")}>
      <tspan fontWeight={700}>{letter}</tspan>
      {changed.length + letter.length < share * CHARACTERS_ACROSS && (
        <tspan dx={6} className="max-sm:hidden">
          {changed}
        </tspan>
      )}
    </text>
  );
}

/** The chart's legend, then each phase's conditions with what changed in bold. */
export function PhaseKey({ points }: { points: readonly Point[] }) {
  const t = useTranslations("results");
  const facetsOf = useFacets();
  const phases = phasesOf(points);
  return (
    <div className="mt-2 space-y-2 text-sm">
      <ul className="flex flex-wrap gap-x-4 gap-y-1">
        {(["independent", "prompted", "chance"] as const).map((series) => (
          <li key={series} className="flex items-center gap-1.5">
            <SeriesKey series={series} />
            {t(series)}
          </li>
        ))}
        {points.some((point) => point.firstAttempts < FEW_TRIALS) && (
          <li className="text-muted">{t("chart.smallMarks", { count: FEW_TRIALS })}</li>
        )}
      </ul>
      <ul className="text-muted">
        {phases.map(({ letter, first }) => (
          <li key={letter}>
            {phases.length > 1 && (
              <strong className="text-ink">{t("chart.phase", { letter })} </strong>
            )}
            {Object.entries(facetsOf(first)).map(([facet, text], index) => (
              <span key={facet}>
                {index > 0 && " · "}
                {first.changes.some((change) => change === facet) ? (
                  <strong className="text-ink">{text}</strong>
                ) : (
                  text
                )}
              </span>
            ))}
          </li>
        ))}
      </ul>
    </div>
  );
}
