import { isErrorless, withChanges } from "@playpath/game-core";
import {
  type ConceptSettings,
  type LanguageAssignment,
  type TeachingCondition,
  type TeachingTotals,
  topLevel as topLevelOf,
} from "@playpath/game-core/language";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ChartPanel } from "@/shared/charts/chart-panel";
import { Breakdown, type Column, Figure } from "@/shared/charts/figure-table";
import { PlaySessionLink, useResultsLearner } from "@/shared/charts/learner-context";
import { Caveats } from "@/shared/charts/play-marks";
import { Segmented } from "@/shared/charts/segmented";
import { FEW_TRIALS, hasFewTrials, levelRange, wholePlayOf } from "@/shared/outcomes/whole-play";
import { useAssessmentFacet } from "@/shared/outcomes/wording";
import {
  type AssignmentResults,
  Headline,
  Meanings,
  NoResults,
  type ResultPoint,
  strong,
} from "@/shared/results/results";
import { useConceptWords } from "../wording";
import {
  AccuracyFigures,
  FIRST_TRY_COUNTS,
  isMatching,
  LOOKS,
  TaskBadges,
  TaskNotes,
} from "./accuracy";
import { latestPoint, levelSteps } from "./series";

type Point = ResultPoint<TeachingCondition, TeachingTotals>;
export type Teaching = AssignmentResults<ConceptSettings, Point, LanguageAssignment>;

const MEANINGS = ["independent", "prompted", "chance", "phases"] as const;
const LATEST_LIVE = 4;

/** The whole of the latest play session. */
export function AccuracyHeadline({ of }: { of: Teaching }) {
  const t = useTranslations("results.headline");
  const words = useConceptWords();
  const id = latestPoint(of.points)?.playSessionId;
  const points = of.points.filter(({ playSessionId }) => playSessionId === id);
  const [whole] = wholePlayOf(points);
  if (!whole) return null;
  const facts = {
    matching: `${points.some(isMatching)}`,
    chance: words.percent(whole.chance ?? 0),
  };
  return (
    <Headline
      figure={words.outOf(whole.score, whole.trials)}
      unit={t(points.some(isErrorless) ? "errorless" : "independent")}
      note={t("conditions", { ...facts, ...levelRange(whole) })}
      isShort={hasFewTrials(whole)}
    />
  );
}

/** Accuracy over time, one level at a time. */
export function TeachingPanel({ of, labelOf }: { of: Teaching; labelOf(key: string): string }) {
  const t = useTranslations("results");
  const words = useConceptWords();
  const assessmentOf = useAssessmentFacet();
  const [chosen, setChosen] = useState<number>();
  const levels = [...new Set(of.points.map(({ level }) => level))].sort((a, b) => a - b);
  const level = levels.find((one) => one === chosen) ?? latestPoint(of.points)?.level;
  if (level === undefined) return <NoResults />;

  const points = withChanges(of.points.filter((point) => point.level === level));
  const accuracies = [
    ["independent", "score"],
    ["prompted", "helped"],
  ] as const;
  const columns: Column<Point>[] = [
    ...accuracies.map(([name, count]) => ({
      label: t(name),
      cell: (point: Point) => (
        <Figure note={words.percent(point[count] / point.trials)}>
          {words.outOf(point[count], point.trials)}
        </Figure>
      ),
    })),
    { label: t("chance"), cell: ({ chance }) => words.percent(chance ?? 0) },
    ...FIRST_TRY_COUNTS.map((key) => ({
      label: t(`counts.${key}`),
      cell: ({ totals }: Point) => totals[key],
    })),
    {
      label: t("table.byConcept"),
      isText: true,
      cell: ({ totals }) => (
        <Breakdown
          rows={totals.byConcept
            .toSorted((a, b) => a.conceptKey.localeCompare(b.conceptKey))
            .map((one) => [labelOf(one.conceptKey), words.outOf(one.score, one.trials)])}
        />
      ),
    },
  ];
  return (
    <div className="space-y-3">
      <ChartPanel<Point>
        points={points}
        about={level}
        summary={t("chart.summary", { count: points.length })}
        axis={{ label: t("chart.yAxis"), unit: "share" }}
        traces={[
          ...accuracies.map(([name, count]) => ({
            ...LOOKS[name],
            label: t(name),
            heightOf: (point: Point) => point[count] / point.trials,
            isSmall: hasFewTrials,
          })),
          { ...LOOKS.chance, label: t("chance"), heightOf: (one) => one.chance, isReference: true },
        ]}
        notes={[points.some(hasFewTrials) && t("chart.smallMarks", { count: FEW_TRIALS })]}
        facetsOf={({ assessment, condition, changes }) => ({
          assessment: assessmentOf(assessment, changes),
          targets: words.list(condition.targets.map(labelOf)),
          ...words.facets(condition, changes),
        })}
        figures={(point) => <AccuracyFigures of={point} />}
        caveats={(point) => (
          <Caveats of={{ pilot: point.pilot }}>
            <TaskBadges of={point} />
          </Caveats>
        )}
        openLabel={t("point.open")}
        table={{ label: t("table.label"), columns }}
        controls={
          <Segmented
            showLabel
            label={t("levelSwitch")}
            options={levels.map((value) => ({ value, label: String(value) }))}
            value={level}
            onChange={setChosen}
          />
        }
        aside={<LevelTrail of={of} />}
      />
      <TaskNotes points={points} />
      <Meanings of={MEANINGS.map((key) => t.rich(`meaning.${key}`, { strong }))} />
    </div>
  );
}

/** Where play resumes, and the level at the end of each play session so far. */
function LevelTrail({ of }: { of: Teaching }) {
  const t = useTranslations("results.trail");
  const { when } = useResultsLearner();
  const { level, removed } = of;
  const { levelHistory } = of.own;
  const topLevel = topLevelOf(of.settings);
  const live = of.levelChanges.filter(({ cause }) => cause === "live");
  const levels = levelHistory.map((step) => step.level);
  const [first, last] = [levelHistory[0], levelHistory.at(-1)];
  if (topLevel === null) return null;
  const steps = levelSteps(levels, topLevel);
  return (
    <div className="rounded-base border p-4">
      <p className="font-semibold">
        {level === null ? t("none") : t(removed ? "reached" : "resumes", { level, topLevel })}
      </p>
      {first && last && (
        <div
          role="img"
          aria-label={t("picture", { levels: levels.join(", ") })}
          className="mt-3 grid grid-cols-[auto_1fr] gap-x-2 gap-y-1.5 text-muted text-xs"
        >
          <div className="-my-2 flex flex-col justify-between">
            <span>{topLevel}</span>
            <span>1</span>
          </div>
          <svg
            aria-hidden
            viewBox="0 0 100 100"
            preserveAspectRatio="none"
            className="h-12 w-full overflow-visible border-y"
          >
            <path d={`${steps}V100H0Z`} className="fill-primary-soft" />
            <path
              d={steps}
              vectorEffect="non-scaling-stroke"
              className="fill-none stroke-2 stroke-primary"
            />
          </svg>
          <div className="col-start-2 flex justify-between">
            <span>{when.day(first)}</span>
            {last !== first && <span>{when.day(last)}</span>}
          </div>
        </div>
      )}
      {live.slice(-LATEST_LIVE).map(({ from, to, play }, index) => (
        <p key={index} className="mt-2 text-muted text-sm">
          {t("live", { from: from ?? to, to })} · {play && <PlaySessionLink mark={play} />}
        </p>
      ))}
    </div>
  );
}
