import { useTranslations } from "next-intl";
import { Legend } from "@/shared/charts/marks";
import { PhaseList } from "@/shared/charts/phase-list";
import { phasesOf } from "@/shared/charts/phases";
import { useAssessmentFacet } from "@/shared/charts/use-assessment-facet";
import { FEW_TRIALS } from "@/shared/charts/whole-play";
import type { Point } from "./figures";
import { useSubject } from "./results-context";
import { SeriesKey } from "./series-mark";
import { useWording } from "./use-wording";

export function useFacets() {
  const words = useWording();
  const { labelOf } = useSubject();
  const assessmentOf = useAssessmentFacet();
  return (point: Point) => ({
    assessment: assessmentOf(point.assessment, point.changes),
    targets: words.list(point.targets.map(labelOf)),
    ...words.facets(point.condition, point.changes),
  });
}

/** The chart's legend, then each phase's conditions with what changed in bold. */
export function PhaseKey({ points }: { points: readonly Point[] }) {
  const t = useTranslations("results");
  const facetsOf = useFacets();
  return (
    <>
      <Legend>
        {(["independent", "prompted", "chance"] as const).map((series) => (
          <li key={series}>
            <SeriesKey series={series} />
            {t(series)}
          </li>
        ))}
        {points.some((point) => point.firstAttempts < FEW_TRIALS) && (
          <li className="text-muted">{t("chart.smallMarks", { count: FEW_TRIALS })}</li>
        )}
      </Legend>
      <PhaseList phases={phasesOf(points)} facetsOf={facetsOf} />
    </>
  );
}
