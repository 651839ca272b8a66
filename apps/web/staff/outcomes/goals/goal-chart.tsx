import { measureOf } from "@playpath/game-core/schemas";
import { Badge } from "@playpath/ui";
import { useTranslations } from "next-intl";
import { type ChartData, drawnIn } from "@/shared/charts/chart";
import { ChartPanel } from "@/shared/charts/chart-panel";
import { CHANCE, colourOf, INDEPENDENT, TARGET } from "@/shared/charts/marks";
import { levelRange } from "@/shared/outcomes/whole-play";
import { type Goal, type GoalPoint, isFull, isMixed } from "./goal";
import { useGoalWording } from "./use-goal-wording";

/** The changes that have a name, most telling first. */
const NAMED = [
  "target",
  "level",
  "fieldSize",
  "instructionForm",
  "inputMethod",
  "targets",
  "namedAloud",
  "ownBoard",
  "ownPhoto",
] as const;

/** The usual target of 80% falls on one of these. */
const FIFTHS = [0, 0.2, 0.4, 0.6, 0.8, 1];

/** A change of phase draws a phase line, as a change of condition does. */
export const chartPoints = ({ points }: Pick<Goal, "points">): GoalPoint[] =>
  points.map((point, index) => {
    const before = points[index - 1] ?? point;
    if (before.phase !== point.phase) return { ...point, changes: ["phase"] };
    // A level brings settings of its own, such as the length of a round.
    const isByLevel =
      before.level !== point.level &&
      point.changes.length > 0 &&
      !NAMED.some((facet) => point.changes.includes(facet));
    return isByLevel ? { ...point, changes: ["level"] } : point;
  });

/** A goal's days, for the page and for the clinical report. */
export function useGoalChart(): (goal: Goal) => ChartData<GoalPoint> {
  const t = useTranslations("goals");
  const words = useGoalWording();
  return (goal) => {
    const points = chartPoints(goal);
    const measure = words.measure(goal);
    const declared = measureOf(goal);
    const targets = [...new Set([...points.map(({ target }) => target), goal.criterion.target])];
    const target = targets.map((one) => words.figure(goal, one)).join(t("chart.then"));
    const ticks = declared.unit === "share" ? FIFTHS : undefined;
    return {
      points,
      summary: t("chart.summary", { measure, count: points.length }),
      axis: { ...declared, label: words.term(goal.measure, "axis"), ticks },
      traces: drawnIn(points, [
        { ...INDEPENDENT, label: measure, heightOf: ({ value }) => value, isMarked: isFull },
        {
          label: t("chart.short"),
          shape: "diamond",
          colour: INDEPENDENT.colour,
          heightOf: (point) => (isFull(point) ? null : point.value),
        },
        {
          label: t("chart.whole"),
          shape: "ring",
          colour: colourOf("prompted"),
          heightOf: (point) => (isMixed(point) ? point.whole.value : null),
          isSmall: () => true,
        },
        {
          ...TARGET,
          label: t("chart.target", { target }),
          heightOf: (point) => point.target,
          isReference: true,
        },
        {
          ...CHANCE,
          label: t("chart.chance"),
          shape: "cross",
          heightOf: ({ own }) => own.chance,
          isSmall: () => true,
        },
      ]),
      changeAt({ changes, phase }) {
        if (changes.length === 0 || changes.includes("phase")) return t(`phase.${phase}`);
        return t(`change.${NAMED.find((facet) => changes.includes(facet)) ?? "other"}`);
      },
    };
  };
}

export function GoalProgress({ goal }: { goal: Goal }) {
  const t = useTranslations("goals");
  const words = useGoalWording();
  const chartOf = useGoalChart();
  const caveats = ({ pilot }: GoalPoint) => pilot && <Badge tone="attention">{t("pilot")}</Badge>;
  const inWords = { isText: true, className: "min-w-40 whitespace-normal" };
  return (
    <ChartPanel
      {...chartOf(goal)}
      controls={<p className="self-center font-semibold">{words.standing(goal)}</p>}
      openLabel={t("point.open")}
      caveats={caveats}
      figures={(point) => (
        <div>
          <p className="font-semibold">{words.whole(goal, point)}</p>
          <p className="text-sm">{words.workings(goal, point)}</p>
          <p className="text-muted text-sm">
            {t("point.about", {
              phase: words.dealt(point),
              levels: words.levels(goal.activity, point),
              count: point.playSessionIds.length,
              supervised: String(point.supervised),
            })}
          </p>
          <p className="mt-1 text-sm">{words.verdict(goal, point)}</p>
        </div>
      )}
      table={{
        label: words.measure(goal),
        heading: t("table.when"),
        caveats: undefined,
        columns: [
          {
            label: t("table.phase"),
            isText: true,
            cell: (point) => (
              <>
                {words.dealt(point)} {caveats(point)}
              </>
            ),
          },
          { label: t("table.level"), cell: (point) => t("table.levels", levelRange(point)) },
          { ...inWords, label: words.measure(goal), cell: (point) => words.point(goal, point) },
          { ...inWords, label: t("table.verdict"), cell: (point) => words.verdict(goal, point) },
        ],
      }}
    />
  );
}
