import { areAlike, withChanges } from "@playpath/game-core";
import { ATTRIBUTES } from "@playpath/game-core/cards";
import { addSetTallies, type BoardCondition, type BoardTotals } from "@playpath/game-core/set";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChartPanel } from "@/shared/charts/chart-panel";
import { Breakdown, type Column, Figure } from "@/shared/charts/figure-table";
import { phasesOf } from "@/shared/charts/layout";
import { Caveats } from "@/shared/charts/play-marks";
import { Segmented } from "@/shared/charts/segmented";
import { FEW_TRIALS, hasFewTrials } from "@/shared/outcomes/whole-play";
import { inOneLine, useFacets, useOutcomeWords } from "@/shared/outcomes/wording";
import { Box, type ResultPoint } from "@/shared/results/results";
import { useSetWording } from "../wording";
import { ALL_SERIES, AttributeErrors, PointFigures, SERIES, useFigures } from "./figures";

export type Point = ResultPoint<BoardCondition, BoardTotals>;

/** What each chart draws. A board allows two hints. */
const CHARTS = {
  accuracy: { unit: "share", series: ["independentAccuracy", "chance"] },
  speed: { unit: "rate", series: ["setsPerMinute"] },
  hints: { unit: "rate", series: ["hintsPerBoard"], ticks: [0, 0.5, 1, 1.5, 2] },
} as const;

const MEASURES = Object.keys(CHARTS) as (keyof typeof CHARTS)[];
const OUTCOMES = ["hinted", "wrong", "unanswered"] as const;
const ALL = "all";
/** An adapting rung makes many phases, so only this many around the selected point are listed. */
const PHASES_LISTED = 5;

/** The chart and table, for every rung or one, and the errors in the selected point's phase. */
export function Trend({ points: all }: { points: readonly Point[] }) {
  const t = useTranslations("setResults");
  const facetsOf = useFacets(useSetWording());
  const columns = useColumns();
  const [measure, setMeasure] = useState<keyof typeof CHARTS>("accuracy");
  const [chosen, setChosen] = useState<number | typeof ALL>(ALL);
  const rungs = [...new Set(all.map(({ level }) => level))].sort((a, b) => a - b);
  const rung = rungs.find((one) => one === chosen) ?? ALL;
  const points = rung === ALL ? all : withChanges(all.filter(({ level }) => level === rung));
  const { series, ...scale } = CHARTS[measure];
  return (
    <ChartPanel<Point>
      points={points}
      about={rung}
      summary={t("summary", { measure, count: points.length })}
      axis={{ ...scale, label: t(`axis.${measure}`) }}
      traces={series.map((name) => ({
        ...SERIES[name],
        label: t(`series.${name}`),
        heightOf: ({ totals }) => totals[name],
        isSmall: hasFewTrials,
      }))}
      notes={[points.some(hasFewTrials) && t("smallMarks", { count: FEW_TRIALS })]}
      facetsOf={facetsOf}
      changeAt={(first) =>
        first.changes.map((change) => facetsOf(first)[change]).join(" · ") ||
        (facetsOf(first).rung ?? "")
      }
      phasesListed={PHASES_LISTED}
      figures={({ totals }) => <PointFigures of={totals} />}
      caveats={(point) => <Caveats of={point} />}
      openLabel={t("open")}
      table={{ label: t("table"), columns }}
      controls={
        <>
          <Segmented
            label={t("measure.label")}
            options={MEASURES.map((value) => ({ value, label: t(`measure.${value}`) }))}
            value={measure}
            onChange={setMeasure}
          />
          {rungs.length > 1 && (
            <div className="-m-1 max-w-full overflow-x-auto p-1">
              <Segmented<number | typeof ALL>
                showLabel
                label={t("filter.label")}
                options={[
                  { value: ALL, label: t("filter.all") },
                  ...rungs.map((value) => ({ value, label: String(value) })),
                ]}
                value={rung}
                onChange={setChosen}
              />
            </div>
          )}
        </>
      }
      footer={(selected) => <PhaseErrors points={points} selected={selected} />}
    />
  );
}

function useColumns(): Column<Point>[] {
  const t = useTranslations("setResults");
  const words = useOutcomeWords();
  const figuresOf = useFigures();
  return [
    ...ALL_SERIES.map((name) => ({
      label: t(`series.${name}`),
      cell({ totals }: Point) {
        const { value, counts } = figuresOf(totals)[name];
        return <Figure note={counts}>{value}</Figure>;
      },
    })),
    ...OUTCOMES.map((name) => ({
      label: t(`outcome.${name}`),
      cell: ({ totals }: Point) => totals[name],
    })),
    {
      label: t("errors.title"),
      isText: true,
      cell: ({ totals: { errors } }) => (
        <Breakdown
          rows={ATTRIBUTES.filter((name) => errors[name].possible > 0).map((name) => [
            t(`attribute.${name}`),
            words.outOf(errors[name].broken, errors[name].possible),
          ])}
        />
      ),
    },
  ];
}

function PhaseErrors({ points, selected }: { points: readonly Point[]; selected: number }) {
  const t = useTranslations("setResults.errors");
  const facetsOf = useFacets(useSetWording());
  const phases = phasesOf(points);
  const phase = phases.find(({ to }) => selected <= to);
  if (!phase) return null;
  const { letter, first, from, to } = phase;
  const condition = inOneLine(facetsOf(first));
  const inPhase = points.slice(from, to + 1);
  // A learner who moves between two rungs has short phases, each with too few errors to read.
  const alike = points.filter((point) => areAlike(point, first));
  const errorsIn = (some: readonly Point[]) => (
    <AttributeErrors tally={addSetTallies(some.map(({ totals }) => totals))} rung={first.level} />
  );
  return (
    <Box title={t("title")}>
      <p className="text-muted text-sm">
        {phases.length > 1 ? t("inPhase", { letter, condition }) : condition}
      </p>
      {errorsIn(inPhase)}
      {alike.length > inPhase.length && (
        <>
          <p className="border-t pt-3 text-muted text-sm">{t("alike", { count: alike.length })}</p>
          {errorsIn(alike)}
        </>
      )}
    </Box>
  );
}
