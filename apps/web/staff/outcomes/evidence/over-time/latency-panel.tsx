import type { InputMethod } from "@playpath/game-core";
import type { MovementInput } from "@playpath/game-core/movement";
import { FEWEST_TIMED } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { colourOf, type Shape } from "@/shared/charts/marks";
import type { EvidenceProps, Point } from "../evidence";
import { useWording } from "../use-wording";
import { TimePanel } from "./time-panel";
import type { Trace } from "./trace";

const SHAPES: Record<InputMethod | MovementInput, Shape> = {
  ...{ direct: "disc", keyboard: "square", switch: "diamond", eye_gaze: "ring" },
  ...{ aac: "hexagon", observed: "triangle" },
  ...{ camera: "disc", keys: "square", mat: "diamond", pad: "ring", supporter: "triangle" },
} as const;

const inputOf = ({ condition }: Point) =>
  "inputMethod" in condition ? condition.inputMethod : condition.inputs[0];

export function LatencyPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.latency");
  const words = useWording(evidence);
  const { when } = useResultsLearner();
  const nameOf = (point: Point) =>
    words.facets(point).inputMethod ?? words.facets(point).inputs ?? "";

  function reading(phases: readonly Point[][]): string {
    const timed = (phases.at(-1) ?? []).filter(({ medianMs }) => medianMs !== null);
    const [first, last] = [timed[0], timed.at(-1)];
    if (!first || !last) return t("tooFew", { fewest: FEWEST_TIMED });
    return t(first === last ? "once" : "reading", {
      activity: last.activity,
      ...{ first: words.seconds(first.medianMs ?? 0), firstDay: when.day(first) },
      ...{ last: words.seconds(last.medianMs ?? 0), lastDay: when.day(last) },
    });
  }

  /** A line for each way of responding, since a switch's times are no match for a finger's. */
  const tracesOf = (points: readonly Point[]): Trace[] =>
    [...new Map(points.map((point) => [nameOf(point), inputOf(point)]))].map(([label, input]) => ({
      label,
      shape: input ? SHAPES[input] : "disc",
      colour: colourOf("independent"),
      line: true,
      heightOf: (point) =>
        nameOf(point) === label && point.medianMs !== null ? point.medianMs / 1000 : null,
      textOf(point) {
        if (nameOf(point) !== label) return "–";
        const { medianMs, timed } = point;
        return medianMs === null
          ? t("withheld")
          : t("median", { time: words.seconds(medianMs), timed });
      },
    }));

  return (
    <TimePanel
      {...{ evidence, reading, tracesOf }}
      series={evidence.series}
      title={() => t("title")}
      method={({ activity }) => t("method", { activity, fewest: FEWEST_TIMED })}
      yLabel={t("axis")}
      yAxis={{ domain: [0, "auto"] }}
    />
  );
}
