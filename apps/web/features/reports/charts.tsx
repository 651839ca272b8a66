import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { FEW_TRIALS } from "@/features/concepts/results/series-mark";
import { colourOf, Legend, type Shape, Swatch } from "@/features/results/marks";
import { letterAt } from "@/features/results/phases";
import type { AccuracySeries, Report, RoundSeries } from "./figures";
import { type Plotted, REFERENCE_DASHES, SeriesChart } from "./series-chart";
import { useNames } from "./use-names";

interface ChartProps<Series> {
  report: Report;
  series: readonly Series[];
  /** Labelled for a family. */
  plain?: boolean;
}

export function AccuracyChart({ report, series, plain }: ChartProps<AccuracySeries>) {
  const t = useTranslations("reports");
  const names = useNames(report);
  const points = series.flatMap(({ points, assessment }, index) =>
    points.map(
      (point): Plotted => ({
        position: point.position,
        day: names.day(point.startedAt),
        letter: letterAt(index),
        value: point.share,
        reference: point.chance,
        shape: assessment && !plain ? "square" : "disc",
        small: point.firstAttempts < FEW_TRIALS,
      }),
    ),
  );
  const yLabel = t(plain ? "family.axis" : "accuracy.axis");
  const marks = { disc: plain ? yLabel : t("key.independent"), square: t("key.assessment") };
  return (
    <Keyed points={points} marks={marks} reference={t(plain ? "family.guessing" : "key.chance")}>
      <SeriesChart
        summary={t("accuracy.chart", { count: points.length })}
        yLabel={yLabel}
        ticks={[0, 0.25, 0.5, 0.75, 1]}
        formatTick={names.percent}
        points={points}
      />
    </Keyed>
  );
}

/** Four whole intervals that reach the highest value. */
function ticksTo(highest: number): number[] {
  const interval = 5 * Math.max(1, Math.ceil(highest / 20));
  return [0, 1, 2, 3, 4].map((count) => count * interval);
}

export function RoundsChart({ report, series, plain }: ChartProps<RoundSeries>) {
  const t = useTranslations("reports");
  const names = useNames(report);
  // Every finished 20-step round has 20 steps, so only its pace says anything.
  const paced = series.some(({ condition }) => condition.form === "twenty_steps");
  const measure = paced ? "stepsPerMinute" : "steps";
  const points = series.flatMap(({ points }, index) =>
    points.flatMap((round): Plotted[] => {
      const value = round[measure];
      if (value === null) return [];
      return [
        {
          position: round.position,
          day: names.day(round.startedAt),
          letter: letterAt(index),
          value,
          reference: paced ? null : round.threshold,
          shape: round.finished ? "disc" : "cross",
          small: false,
        },
      ];
    }),
  );
  const highest = Math.max(...points.flatMap(({ value, reference }) => [value, reference ?? 0]));
  const marks = { disc: t("key.finished"), cross: t("key.unfinished") };
  return (
    <Keyed points={points} marks={marks} reference={t(plain ? "family.aim" : "key.threshold")}>
      <SeriesChart
        summary={t("rounds.chart", { count: points.length })}
        yLabel={t(`rounds.${measure}`)}
        ticks={ticksTo(highest)}
        formatTick={String}
        points={points}
      />
    </Keyed>
  );
}

interface KeyedProps {
  points: readonly Plotted[];
  marks: Partial<Record<Shape, string>>;
  reference: string;
  children: ReactNode;
}

/** One point shows no course, so it gets no chart. */
function Keyed({ points, marks, reference, children }: KeyedProps) {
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
        </Legend>
      </figcaption>
    </figure>
  );
}
