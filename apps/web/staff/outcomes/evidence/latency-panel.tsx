import { FEWEST_TIMED } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { colourOf, type Shape } from "@/shared/charts/marks";
import { type EvidenceProps, type Point, useWording } from "./evidence";
import { type TabledTrace, TimePanel } from "./time-panel";

const SHAPES: Record<string, Shape> = {
  ...{ direct: "disc", keyboard: "square", switch: "diamond", eye_gaze: "ring" },
  ...{ aac: "hexagon", observed: "triangle" },
  ...{ camera: "disc", keys: "square", mat: "diamond", pad: "ring", supporter: "triangle" },
} as const;

const medianOf = ({ latency }: Point) => latency?.medianMs ?? null;

export function LatencyPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.latency");
  const words = useWording(evidence);
  const { when } = useResultsLearner();
  const nameOf = (point: Point) =>
    words.facets(point).inputMethod ?? words.facets(point).inputs ?? "";

  function reading(phases: readonly Point[][]): string {
    const timed = (phases.at(-1) ?? []).filter((point) => medianOf(point) !== null);
    const [first, last] = [timed[0], timed.at(-1)];
    if (!first || !last) return t("tooFew", { fewest: FEWEST_TIMED });
    return t(first === last ? "once" : "reading", {
      response: words.term(last.activity, "response"),
      ...{ first: words.seconds(medianOf(first) ?? 0), firstDay: when.day(first) },
      ...{ last: words.seconds(medianOf(last) ?? 0), lastDay: when.day(last) },
    });
  }

  /** A line for each way of responding, since a switch's times are no match for a finger's. */
  const tracesOf = (points: readonly Point[]): TabledTrace[] =>
    [...new Map(points.map((point) => [nameOf(point), point.input]))].map(([label, input]) => ({
      label,
      shape: SHAPES[input ?? ""] ?? "disc",
      colour: colourOf("independent"),
      line: true,
      heightOf(point) {
        const medianMs = nameOf(point) === label ? medianOf(point) : null;
        return medianMs === null ? null : medianMs / 1000;
      },
      cell(point) {
        if (nameOf(point) !== label) return "–";
        const { medianMs = null, timed = 0 } = point.latency ?? {};
        return medianMs === null
          ? t("withheld")
          : t("median", { time: words.seconds(medianMs), timed });
      },
    }));

  return (
    <TimePanel
      {...{ evidence, reading, tracesOf }}
      series={evidence.series.filter(({ points }) => points.some(({ latency }) => latency))}
      title={() => t("title")}
      method={({ activity }) =>
        t("method", { method: words.term(activity, "latencyMethod"), fewest: FEWEST_TIMED })
      }
      axis={{ label: t("axis"), unit: "rate" }}
    />
  );
}
