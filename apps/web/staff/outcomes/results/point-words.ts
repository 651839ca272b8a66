import type { Figure, Point } from "@playpath/game-core";
import { measureOf } from "@playpath/game-core/schemas";
import { useTranslations } from "next-intl";
import type { Column } from "@/shared/charts/figure-table";
import type { PlaySessionResults } from "@/shared/results/play-session";
import { useActivityWords } from "../use-activity-words";

/** Puts the points of any measure into words, from what the measure declares. */
export function usePointWords({
  activity,
  labels,
}: Pick<PlaySessionResults, "activity" | "labels">) {
  const t = useTranslations("results");
  const words = useActivityWords(labels);

  function figure(measure: string, { score, base, value }: Figure): string {
    const { unit } = measureOf({ measure });
    if (base === 0) return "–";
    if (unit === "share") return words.share(score, base);
    return unit === "rate" ? words.rate(value) : words.term(measure, "count", { count: value });
  }

  /** Its figure, and whatever else any of these points has. */
  function columnsFor(measure: string, points: readonly Point[]): Column<Point>[] {
    const optional = (label: string, of: (one: Point) => number | null, text = words.percent) => {
      const cell = (point: Point) => {
        const value = of(point);
        return value === null ? "–" : text(value);
      };
      return points.some((point) => of(point) !== null) ? [{ label, cell }] : [];
    };
    return [
      { label: words.term(measure, "name"), cell: (point) => figure(measure, point) },
      ...optional(t("chance"), ({ chance }) => chance),
      ...optional(t("helped"), (point) => (point.support ? point.helped : null), String),
      ...optional(t("medianTime"), ({ latency }) => latency?.medianMs ?? null, words.seconds),
    ];
  }

  const facetsOf = (point: Point) => words.facets(activity, point);
  return { ...words, figure, columnsFor, facetsOf };
}
