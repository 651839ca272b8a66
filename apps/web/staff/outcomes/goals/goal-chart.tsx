import { Skeleton } from "@playpath/ui";
import dynamic from "next/dynamic";
import { useTranslations } from "next-intl";
import { colourOf, Legend, Swatch } from "@/shared/charts/marks";
import { phasesOf } from "@/shared/charts/phases";
import { chartPoints, type Goal, isFull, isMixed } from "./goal";
import { useChangeWording } from "./use-change-wording";
import { useGoalWording } from "./use-goal-wording";

function Loading() {
  return <Skeleton label={useTranslations("common")("loading")} className="h-full" />;
}

const GoalPlot = dynamic(async () => (await import("./goal-plot")).GoalPlot, {
  ssr: false,
  loading: Loading,
});

interface GoalChartProps {
  goal: Goal;
  selected?: number;
  onSelect?: (position: number) => void;
}

/** Fills its parent's height. It needs a `ResultsLearner` above it. */
export function GoalChart({ goal, selected = -1, onSelect = () => {} }: GoalChartProps) {
  return <GoalPlot {...{ goal, selected, onSelect }} points={chartPoints(goal)} />;
}

export function GoalKey({ goal }: { goal: Goal }) {
  const t = useTranslations("goals.chart");
  const words = useGoalWording();
  const changeAt = useChangeWording();
  const { points } = goal;
  const targets = [...new Set([...points.map(({ target }) => target), goal.criterion.target])];
  const phases = phasesOf(chartPoints(goal));
  return (
    <>
      <Legend>
        <li>
          <Swatch colour={colourOf("independent")} shape="disc" line />
          {words.measure(goal)}
        </li>
        {!points.every(isFull) && (
          <li>
            <Swatch colour={colourOf("independent")} shape="diamond" />
            {t("short")}
          </li>
        )}
        {points.some(isMixed) && (
          <li>
            <Swatch colour={colourOf("prompted")} shape="ring" />
            {t("whole")}
          </li>
        )}
        <li>
          <Swatch colour={colourOf("goal")} line="8 4" />
          {t("target", { target: targets.map((one) => words.figure(goal, one)).join(t("then")) })}
        </li>
        {points.some(({ own }) => own.chance !== null) && (
          <li>
            <Swatch colour={colourOf("chance")} shape="cross" line="2 4" />
            {t("chance")}
          </li>
        )}
      </Legend>
      {phases.length > 1 && (
        <ul className="flex flex-wrap gap-x-3 text-muted text-sm">
          {phases.map(({ letter, first }) => (
            <li key={letter}>
              <strong className="text-ink">{letter}</strong> {changeAt(first)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
