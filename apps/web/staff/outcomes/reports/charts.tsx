import { measureOf } from "@playpath/game-core/schemas";
import { useTranslations } from "next-intl";
import { type Axis, Chart, type ChartData, drawnIn } from "@/shared/charts/chart";
import { ChartKey } from "@/shared/charts/chart-key";
import { letterAt } from "@/shared/charts/layout";
import { colourOf, INDEPENDENT, type Shape } from "@/shared/charts/marks";
import { isPartial } from "@/shared/charts/periods";
import { FEW_TRIALS, hasFewTrials, type WholePlay } from "@/shared/outcomes/whole-play";
import { capitalised, type Series } from "@/shared/outcomes/wording";
import { isFull } from "../goals/goal";
import { paceOf, type Report, type ReportedGoal, type SeriesPoint } from "./figures";
import { useNames } from "./use-names";

interface ChartProps<One> {
  report: Report;
  series: readonly One[];
}

interface Plotted {
  readonly startedAt: string;
  readonly value: number | null;
  /** Chance, or a threshold. */
  readonly reference: number | null;
  readonly shape: Shape;
  readonly small?: boolean;
  /** Names its condition. Points are joined only while it stays the same. */
  readonly letter?: string;
}

/** The points of every condition in the order of play, each with its row's letter in the table. */
const lettered = (all: readonly Series[], plot: (point: SeriesPoint, of: Series) => Plotted) =>
  all
    .flatMap((series, index) =>
      series.points.map((point) => ({ ...point, ...plot(point, series), letter: letterAt(index) })),
    )
    .sort((a, b) => a.position - b.position);

const plotAccuracy = (point: SeriesPoint | WholePlay, shape: Shape): Plotted => ({
  ...point,
  reference: point.chance,
  small: hasFewTrials(point),
  shape,
});

export function AccuracyChart({ report, series }: ChartProps<Series>) {
  const t = useTranslations("reports");
  return (
    <PrintedChart
      report={report}
      points={lettered(series, (point, of) =>
        plotAccuracy(point, of.assessment ? "square" : "disc"),
      )}
      summary={(count) => t("accuracy.chart", { count })}
      axis={{ label: t("accuracy.axis"), unit: "share" }}
      marks={{ disc: t("key.independent"), square: t("key.assessment") }}
      reference={t("key.chance")}
    />
  );
}

/** For a family: each time that a game was played, whatever its levels. */
export function WholePlayChart({ report, series }: ChartProps<WholePlay>) {
  const t = useTranslations("reports");
  return (
    <PrintedChart
      report={report}
      points={series.map((whole) => plotAccuracy(whole, "disc"))}
      summary={(count) => t("accuracy.chart", { count })}
      axis={{ label: t("family.axis"), unit: "share" }}
      marks={{ disc: t("family.axis") }}
      reference={t("family.guessing")}
    />
  );
}

/** For a family: each day of a goal, against its aim. */
export function FamilyGoalChart({ report, goal }: { report: Report; goal: ReportedGoal }) {
  const t = useTranslations("reports.family.chart");
  const names = useNames(report);
  const { points, period } = goal;
  return (
    <PrintedChart
      report={report}
      points={points.map((point) => ({
        ...point,
        reference: point.target,
        shape: point.phase === "baseline" ? "square" : isFull(point) ? "disc" : "diamond",
      }))}
      summary={(count) => t("summary", { count })}
      axis={{ ...measureOf(goal), label: names.term(goal.measure, "axis") }}
      marks={{ square: t("start"), disc: t("day"), diamond: t("short") }}
      reference={t("aim")}
      note={isPartial(period) && t("latest", { count: points.length, total: period.total })}
    />
  );
}

export function RoundsChart({ report, series, plain }: ChartProps<Series> & { plain?: boolean }) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const [first] = series;
  if (!first) return null;
  const paced = series.some(({ round }) => round?.paced);
  const things = names.term(first.measure, "things");
  const label = capitalised(t(paced ? "rounds.paceAxis" : "rounds.axis", { things }));
  return (
    <PrintedChart
      report={report}
      points={lettered(series, (point) => ({
        startedAt: point.startedAt,
        value: paced ? paceOf(point) : point.score,
        reference: paced ? null : (point.round?.threshold ?? null),
        shape: point.round?.finished ? "disc" : "cross",
      }))}
      summary={(count) => t("rounds.chart", { things, count })}
      axis={{ ...measureOf(first), label }}
      marks={{ disc: t("key.finished"), cross: t("key.unfinished") }}
      reference={plain ? capitalised(t("family.aim", { things })) : t("key.threshold")}
    />
  );
}

interface PrintedChartProps {
  report: Report;
  points: readonly Plotted[];
  summary(count: number): string;
  axis: Axis;
  /** What each shape stands for, and the reference line. */
  marks: Partial<Record<Shape, string>>;
  reference: string;
  note?: string | false;
}

function PrintedChart({
  report,
  axis,
  marks,
  reference,
  note = false,
  ...props
}: PrintedChartProps) {
  const t = useTranslations("reports.key");
  const names = useNames(report);
  const points = props.points
    .filter(({ value }) => value !== null)
    .map((point, index, all) => {
      const isAlike = point.letter === (all[index - 1] ?? point).letter;
      return { ...point, changes: isAlike ? [] : ["letter"] };
    });
  // One point shows no course, so it gets no chart.
  if (points.length < 2) return null;

  const { colour } = INDEPENDENT;
  const data: ChartData<(typeof points)[number]> = {
    points,
    axis,
    summary: props.summary(points.length),
    letterOf: ({ letter = "" }) => letter,
    traces: drawnIn(points, [
      ...[...new Set(points.map(({ shape }) => shape))].map((shape) => ({
        ...{ shape, colour, label: marks[shape] ?? "" },
        heightOf: (point: Plotted) => (point.shape === shape ? point.value : null),
        isSmall: ({ small = false }: Plotted) => small,
      })),
      { colour, line: true, heightOf: ({ value }) => value },
      {
        ...{ colour: colourOf("phase"), line: "5 4", label: reference },
        heightOf: (point) => point.reference,
        isReference: true,
      },
    ]),
    notes: [
      points.some(({ small }) => small) && t("small", { count: FEW_TRIALS }),
      points.some(({ changes }) => changes.length > 0) && t("letters"),
      note,
    ],
  };
  return (
    <figure className="my-3 break-inside-avoid">
      <Chart {...data} size="strip" dayOf={({ startedAt }) => names.day(startedAt)} />
      <figcaption className="text-muted sm:ps-16 [&_ul]:text-xs">
        <ChartKey {...data} />
      </figcaption>
    </figure>
  );
}
