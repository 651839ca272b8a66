import { FEWEST_TIMED, PROMPT_LEVELS, sumOf } from "@playpath/game-core";
import { Select } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { use, useState } from "react";
import { useTRPCClient } from "@/shared/api/trpc";
import type { Axis, Trace } from "@/shared/charts/chart";
import { ChartPanel } from "@/shared/charts/chart-panel";
import { phasesOf } from "@/shared/charts/layout";
import { useResultsLearner } from "@/shared/charts/learner-context";
import { CHANCE, colourOf, type Shape } from "@/shared/charts/marks";
import { usePeriods } from "@/shared/charts/periods";
import { Caveats } from "@/shared/charts/play-marks";
import { greatest } from "@/shared/outcomes/wording";
import { FigureList } from "@/shared/staff-pages/facts";
import { type Evidence, type EvidenceProps, type Point, type Series, useWording } from "./evidence";
import { AskedScope, limitsIn } from "./filters";

/** One line of the chart, and one column of its table. */
interface TabledTrace extends Trace<Point> {
  label: string;
  cell(point: Point): string;
}

interface TimePanelProps {
  axis: Axis;
  evidence: Evidence;
  /** Those to choose from. With none, there is no panel. */
  series: readonly Series[];
  title: (series: Series) => string;
  method: (series: Series) => string;
  /** Is given the points by phase, since only like is compared with like. */
  reading: (phases: readonly Point[][]) => string;
  tracesOf: (points: readonly Point[]) => TabledTrace[];
}

const keyOf = ({ assignmentId, level }: Series) => `${assignmentId} ${level}`;

/** One level of one assignment over time. It opens on the one with most play. */
function TimePanel({ evidence, series: all, axis, ...props }: TimePanelProps) {
  const t = useTranslations("evidence.overTime");
  const words = useWording(evidence);
  const [chosen, setChosen] = useState<string>();
  const latest =
    all.find((one) => keyOf(one) === chosen) ?? greatest(all, (one) => one.period.total);
  const api = useTRPCClient();
  const { learnerId } = useResultsLearner();
  const asked = { learnerId, ...limitsIn(use(AskedScope)) };
  const { series, bar } = usePeriods({
    latest,
    about: JSON.stringify([asked, latest && keyOf(latest)]),
    unit: "points",
    fetchEarlier: async (back) =>
      (await api.evidence.get.query({ ...asked, back })).series.find(
        (one) => latest && keyOf(one) === keyOf(latest),
      ),
  });
  if (!series) return null;

  const { points } = series;
  const [title, key, traces] = [props.title(series), keyOf(series), props.tracesOf(points)];
  const reading = props.reading(phasesOf(points).map(({ from, to }) => points.slice(from, to + 1)));
  const place = ({ assignmentId }: Series) =>
    evidence.assignments.findIndex(({ id }) => id === assignmentId);
  return (
    <ChartPanel<Point>
      {...{ points, traces, axis }}
      card={{ title, reading, method: props.method(series) }}
      about={key}
      summary={t("summary", { title, count: points.length })}
      facetsOf={words.facets}
      figures={(point) => (
        <FigureList rows={traces.map(({ label, cell }) => [label, cell(point)])} />
      )}
      caveats={(point) => <Caveats of={point} />}
      openLabel={t("open")}
      table={{ label: title, columns: traces }}
      controls={
        <>
          {all.length > 1 && (
            <Select
              label={t("series")}
              className="max-w-md"
              options={all
                .toSorted((a, b) => place(a) - place(b) || a.level - b.level)
                .map((one) => ({
                  value: keyOf(one),
                  label: t("option", {
                    game: words.assignment(one.assignmentId),
                    level: words.levels(one.activity, one),
                  }),
                }))}
              value={key}
              onChange={setChosen}
            />
          )}
          {bar}
        </>
      }
    />
  );
}

/** From least to most help. `unsolved` trials are the rest. */
const HELP = [...PROMPT_LEVELS, "hinted", "unsolved"] as const;
type Help = (typeof HELP)[number];

const LOOKS: Record<Help, { shape: Shape; colour: string; line: true | string }> = {
  independent: { shape: "disc", colour: colourOf("independent"), line: true },
  natural_cue: { shape: "wedge", colour: "var(--color-moss)", line: "6 3" },
  visual_cue: { shape: "diamond", colour: colourOf("prompted"), line: "6 3" },
  gesture: { shape: "triangle", colour: "var(--color-sea)", line: "6 3" },
  verbal_cue: { shape: "ring", colour: "var(--color-dusk)", line: "6 3" },
  partial_model: { shape: "plus", colour: "var(--color-ochre)", line: "6 3" },
  full_model: { shape: "square", colour: "var(--color-plum)", line: "6 3" },
  physical_assistance: { shape: "hexagon", colour: "var(--color-clay)", line: "6 3" },
  hinted: { shape: "diamond", colour: colourOf("prompted"), line: "6 3" },
  unsolved: { shape: "cross", colour: "var(--color-ink)", line: "2 3" },
};

function countOf({ support, trials }: Point, help: Help): number {
  if (help !== "unsolved") return support?.[help] ?? 0;
  return Object.values(support ?? {}).reduce((left, count) => left - count, trials);
}

const chanceOf = ({ chance }: Point) => chance ?? 0;

/** The kinds of help that any of these points needed. */
const helpIn = (points: readonly Point[]) =>
  HELP.filter((help) => help === "independent" || points.some((point) => countOf(point, help) > 0));

const helped = ({ support }: Point) =>
  sumOf(Object.entries(support ?? {}), ([help, count]) => (help === "independent" ? 0 : count));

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
