import { useTranslations } from "next-intl";
import type { Phase } from "./phases";

interface PhaseListProps<Point> {
  phases: readonly Phase<Point>[];
  /** A point's conditions in words, under the names that its `changes` use. */
  facetsOf: (point: Point) => Record<string, string | null>;
}

/** Each phase's conditions, with what changed in bold. */
export function PhaseList<Point extends { changes: readonly string[] }>(
  props: PhaseListProps<Point>,
) {
  const t = useTranslations("results.chart");
  return (
    <ul className="text-muted text-sm">
      {props.phases.map(({ letter, first }) => (
        <li key={letter}>
          {props.phases.length > 1 && (
            <strong className="text-ink">{t("phase", { letter })} </strong>
          )}
          {Object.entries(props.facetsOf(first))
            .filter(([, text]) => text)
            .map(([facet, text], index) => (
              <span key={facet}>
                {index > 0 && " · "}
                {first.changes.includes(facet) ? (
                  <strong className="text-ink">{text}</strong>
                ) : (
                  text
                )}
              </span>
            ))}
        </li>
      ))}
    </ul>
  );
}
