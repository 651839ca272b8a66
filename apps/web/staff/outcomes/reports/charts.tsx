import { isShare } from "@playpath/clinic/inputs";
import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { colourOf, Legend, type Shape, Swatch } from "@/shared/charts/marks";
import { isPartial } from "@/shared/charts/periods";
import { letterAt } from "@/shared/charts/phases";
import { FEW_TRIALS, type WholePlay } from "@/shared/charts/whole-play";
import { capitalised, type Series } from "@/shared/outcomes/wording";
import { isFull } from "../goals/goal";
import { paceOf, type Report, type ReportedGoal } from "./figures";
import { type Plotted, REFERENCE_DASHES, SeriesChart } from "./series-chart";
import { useNames } from "./use-names";

interface ChartProps<One> {
  report: Report;
  series: readonly One[];
}

const QUARTERS = [0, 0.25, 0.5, 0.75, 1];

export function AccuracyChart({ report, series }: ChartProps<Series>) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const points = series.flatMap(({ points, assessment }, index) =>
    points.map(
      (point): Plotted => ({
        position: point.position,
        day: names.day(point.startedAt),
        letter: letterAt(index),
        value: point.value,
        reference: point.chance,
        shape: assessment ? "square" : "disc",
        small: point.trials < FEW_TRIALS,
      }),
    ),
  );
  const marks = { disc: t("key.independent"), square: t("key.assessment") };
  return (
    <Keyed points={points} marks={marks} reference={t("key.chance")}>
      <SeriesChart
        summary={t("accuracy.chart", { count: points.length })}
        yLabel={t("accuracy.axis")}
        ticks={QUARTERS}
        formatTick={names.percent}
        points={points}
      />
    </Keyed>
  );
}

/** For a family: each time that a game was played, whatever its levels. */
export function WholePlayChart({ report, series }: ChartProps<WholePlay>) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const points = series.map(
    ({ startedAt, independent, firstAttempts, chance }, position): Plotted => ({
      position,
      day: names.day(startedAt),
      letter: letterAt(0),
      value: independent / firstAttempts,
      reference: chance,
      shape: "disc",
      small: firstAttempts < FEW_TRIALS,
    }),
  );
  return (
    <Keyed points={points} marks={{ disc: t("family.axis") }} reference={t("family.guessing")}>
      <SeriesChart
        summary={t("accuracy.chart", { count: points.length })}
        yLabel={t("family.axis")}
        ticks={QUARTERS}
        formatTick={names.percent}
        points={points}
      />
    </Keyed>
  );
}

/** For a family: each day of a goal, against its aim. */
export function FamilyGoalChart({ report, goal }: { report: Report; goal: ReportedGoal }) {
  const t = useTranslations("reports.family.chart");
  const names = useNames(report);
  const points = goal.points.map(
    (point, position): Plotted => ({
      position,
      day: names.day(point.startedAt),
      letter: letterAt(0),
      value: point.value,
      reference: point.target,
      shape: point.phase === "baseline" ? "square" : isFull(point) ? "disc" : "diamond",
      small: false,
    }),
  );
  const marks = { square: t("start"), disc: t("day"), diamond: t("short") };
  const note =
    isPartial(goal.period) && t("latest", { count: points.length, total: goal.period.total });
  return (
    <Keyed points={points} marks={marks} reference={t("aim")} note={note}>
      <SeriesChart
        summary={t("summary", { count: points.length })}
        yLabel={names.term(goal.measure, "axis")}
        ticks={isShare(goal) ? QUARTERS : ticksTo(highestOf(points))}
        formatTick={isShare(goal) ? names.percent : String}
        points={points}
      />
    </Keyed>
  );
}

const highestOf = (points: readonly Plotted[]) =>
  Math.max(...points.flatMap(({ value, reference }) => [value, reference ?? 0]));

/** Four whole intervals that reach the highest value. */
function ticksTo(highest: number): number[] {
  const interval = 5 * Math.max(1, Math.ceil(highest / 20));
  return [0, 1, 2, 3, 4].map((count) => count * interval);
}

export function RoundsChart({ report, series, plain }: ChartProps<Series> & { plain?: boolean }) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const paced = series.some(({ round }) => round?.paced);
  const things = names.term(series[0]?.measure ?? "", "things");
  const points = series.flatMap(({ points }, index) =>
    points.flatMap((point): Plotted[] => {
      const value = paced ? paceOf(point) : point.score;
      if (value === null) return [];
      return [
        {
          position: point.position,
          day: names.day(point.startedAt),
          letter: letterAt(index),
          value,
          reference: paced ? null : (point.round?.threshold ?? null),
          shape: point.round?.finished ? "disc" : "cross",
          small: false,
        },
      ];
    }),
  );
  const marks = { disc: t("key.finished"), cross: t("key.unfinished") };
  return (
    <Keyed
      points={points}
      marks={marks}
      reference={plain ? capitalised(t("family.aim", { things })) : t("key.threshold")}
    >
      <SeriesChart
        summary={t("rounds.chart", { things, count: points.length })}
        yLabel={capitalised(t(paced ? "rounds.paceAxis" : "rounds.axis", { things }))}
        ticks={ticksTo(highestOf(points))}
        formatTick={String}
        points={points}
      />
    </Keyed>
  );
}

interface KeyedProps {
  note?: ReactNode;
  points: readonly Plotted[];
  marks: Partial<Record<Shape, string>>;
  reference: string;
  children: ReactNode;
}

/** One point shows no course, so it gets no chart. */
function Keyed({ points, marks, reference, note, children }: KeyedProps) {
  const t = useTranslations("reports.key");
  if (points.length < 2) return null;
  return (
    <figure className="my-3 break-inside-avoid">
      {children}
      <figcaption className="text-muted sm:ps-16 [&_ul]:text-xs">
        <Legend>
          {[...new Set(points.map(({ shape }) => shape))].map((shape) => (
            <li key={shape}>
              <Swatch shape={shape} colour={colourOf("independent")} />
              {marks[shape]}
            </li>
          ))}
          {points.some((point) => point.reference !== null) && (
            <li>
              <Swatch line={REFERENCE_DASHES} colour={colourOf("phase")} />
              {reference}
            </li>
          )}
          {points.some(({ small }) => small) && <li>{t("small", { count: FEW_TRIALS })}</li>}
          {points.some(({ letter }) => letter !== points[0]?.letter) && <li>{t("letters")}</li>}
          {note && <li>{note}</li>}
        </Legend>
      </figcaption>
    </figure>
  );
}
