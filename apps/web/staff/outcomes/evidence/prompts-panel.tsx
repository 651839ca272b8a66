import { useTranslations } from "next-intl";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { CHANCE } from "@/shared/charts/marks";
import type { EvidenceProps, Point } from "./evidence";
import { useWording } from "./evidence";
import { chanceOf, countOf, type Help, helpIn, LOOKS } from "./support";
import { type TabledTrace, TimePanel } from "./time-panel";

const helped = ({ support }: Point) =>
  Object.entries(support ?? {}).reduce(
    (sum, [help, count]) => (help === "independent" ? sum : sum + count),
    0,
  );

export function PromptsPanel({ evidence }: EvidenceProps) {
  const t = useTranslations("evidence.prompts");
  const results = useTranslations("results");
  const words = useWording(evidence);
  const { when } = useResultsLearner();

  function nameOf(help: Help, point: Point | undefined): string {
    if (help === "unsolved") return words.term(point?.activity ?? "", help);
    return help === "independent" || help === "hinted"
      ? t(`help.${help}`)
      : results(`promptLevel.${help}`);
  }

  function reading(phases: readonly Point[][]): string {
    const alike = phases.findLast(([first]) => !first?.assessment) ?? [];
    const [first, last] = [alike[0], alike.at(-1)];
    if (!first || !last) return t("untaught");
    const told = (point: Point) => words.outOf(helped(point), point.trials);
    return t(first === last ? "once" : "reading", {
      helped: words.term(last.activity, "helped"),
      ...{ first: told(first), firstDay: when.day(first) },
      ...{ last: told(last), lastDay: when.day(last) },
    });
  }

  const tracesOf = (points: readonly Point[]): TabledTrace[] => [
    ...helpIn(points).map((help) => ({
      ...LOOKS[help],
      label: nameOf(help, points[0]),
      heightOf: (point: Point) => countOf(point, help) / point.trials,
      // Marks for help that was not needed would only pile up along the axis.
      isMarked: (point: Point) => help === "independent" || countOf(point, help) > 0,
      cell: (point: Point) => words.outOf(countOf(point, help), point.trials),
    })),
    {
      label: results("chance"),
      ...CHANCE,
      isReference: true,
      heightOf: chanceOf,
      cell: (point) => words.percent(chanceOf(point)),
    },
  ];

  return (
    <TimePanel
      {...{ evidence, reading, tracesOf }}
      series={evidence.series.filter(({ points }) => points.some(({ support }) => support))}
      title={({ activity }) => t("title", { help: words.term(activity, "helpTitle") })}
      method={({ activity }) => t("method", { method: words.term(activity, "helpMethod") })}
      axis={{ label: results("chart.yAxis"), unit: "share" }}
    />
  );
}
