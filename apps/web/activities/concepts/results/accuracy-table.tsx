import { Cell, HeaderCell, Table } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { phasesOf } from "@/shared/charts/phases";
import { PlaySessionLink } from "@/shared/charts/play-session-link";
import { Caveats } from "./accuracy-figures";
import { FIRST_TRY_COUNTS, type Point, rightWithPrompt } from "./figures";
import { useFacets } from "./phase-key";
import { useSubject } from "./results-context";
import { useWording } from "./use-wording";

const FIGURES = ["independent", "prompted", "chance"] as const;

/** Newest first, with each phase under a row that states its conditions. */
export function AccuracyTable({ points }: { points: readonly Point[] }) {
  const t = useTranslations("results");
  const facetsOf = useFacets();
  const phases = phasesOf(points);
  return (
    <Table label={t("table.label")} className="rounded-base border text-sm">
      <thead className="align-bottom">
        <tr>
          <HeaderCell>{t("table.playSession")}</HeaderCell>
          {[
            ...FIGURES.map((key) => t(key)),
            ...FIRST_TRY_COUNTS.map((key) => t(`counts.${key}`)),
          ].map((heading) => (
            <HeaderCell key={heading} numeric>
              {heading}
            </HeaderCell>
          ))}
          <HeaderCell>{t("table.byConcept")}</HeaderCell>
        </tr>
      </thead>
      {phases.toReversed().map(({ letter, from, to, first }) => (
        <tbody key={letter}>
          <tr className="bg-paper">
            <HeaderCell scope="rowgroup" colSpan={FIGURES.length + FIRST_TRY_COUNTS.length + 2}>
              {phases.length > 1 && `${t("chart.phase", { letter })} `}
              {Object.values(facetsOf(first)).filter(Boolean).join(" · ")}
            </HeaderCell>
          </tr>
          {points
            .slice(from, to + 1)
            .toReversed()
            .map((point) => (
              <PointRow key={point.playSessionId} point={point} />
            ))}
        </tbody>
      ))}
    </Table>
  );
}

function PointRow({ point }: { point: Point }) {
  const words = useWording();
  const { labelOf } = useSubject();
  const accuracy = (count: number, share: number) => (
    <Cell numeric>
      <strong>{words.outOf(count, point.firstAttempts)}</strong>{" "}
      <span className="block text-muted">{words.percent(share)}</span>
    </Cell>
  );
  return (
    <tr className="whitespace-nowrap align-top">
      <HeaderCell scope="row" className="space-y-1">
        <PlaySessionLink mark={point} />
        <Caveats of={point} />
      </HeaderCell>
      {accuracy(point.independent, point.independentAccuracy)}
      {accuracy(rightWithPrompt(point), point.promptedAccuracy)}
      <Cell numeric>{words.percent(point.chance)}</Cell>
      {FIRST_TRY_COUNTS.map((key) => (
        <Cell key={key} numeric>
          {point[key]}
        </Cell>
      ))}
      <Cell>
        {point.byConcept
          .toSorted((a, b) => a.conceptKey.localeCompare(b.conceptKey))
          .map(({ conceptKey, independent, firstAttempts }) => (
            <div key={conceptKey}>
              <span className="text-muted">{labelOf(conceptKey)}</span>{" "}
              {words.outOf(independent, firstAttempts)}
            </div>
          ))}
      </Cell>
    </tr>
  );
}
