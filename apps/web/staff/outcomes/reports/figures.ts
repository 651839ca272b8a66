import { isByHand } from "@playpath/game-core/movement";
import type { Outputs } from "@/shared/api/trpc";
import { wholePlayOf } from "@/shared/charts/whole-play";

export type Report = Outputs["reports"]["forDays"];
export type ReportedGoal = Report["goals"][number];
export type Reported = Report["activities"][number];
export type Attendance = Report["attendance"];
export type AccuracySeries = Reported["accuracy"][number];
export type Score = AccuracySeries["points"][number];
export type RoundSeries = Reported["rounds"][number];
export type Round = RoundSeries["points"][number];

/** Right only with a prompt or a hint. */
export const helpedIn = (series: AccuracySeries) =>
  series.kind === "set" ? series.total.hinted : series.total.prompted + series.total.rightOnRetry;

export const levelOf = (series: AccuracySeries) =>
  series.kind === "set" ? series.condition.rung : series.condition.level;

export const isErrorless = (series: AccuracySeries) =>
  series.kind === "teaching" && series.condition.fieldSize === 1;

export const isMatching = (series: AccuracySeries) =>
  series.kind === "teaching" && series.condition.task === "matching";

export const isByKeys = ({ condition }: RoundSeries) => isByHand(condition.inputs);

export const finishedIn = ({ points }: RoundSeries) => points.filter(({ finished }) => finished);

export function highestDizziness({ points }: RoundSeries): number | null {
  const ratings = points.flatMap(({ dizziness }) => dizziness);
  return ratings.length > 0 ? Math.max(...ratings) : null;
}

/** Each play session as a whole. One card cannot be chosen wrongly, so such trials are left out. */
export const wholePlayIn = ({ accuracy }: Reported) =>
  wholePlayOf(
    accuracy
      .filter((series) => !isErrorless(series))
      .flatMap((series) => series.points.map((point) => ({ ...point, level: levelOf(series) }))),
  );

export const hasGoal = ({ goals }: Report, { key }: Reported) =>
  goals.some(({ assignmentId }) => assignmentId === key);

/** The condition of the latest round that was finished on foot. */
export const latestRounds = ({ rounds }: Reported) =>
  rounds
    .filter((series) => !isByKeys(series))
    .flatMap((series) =>
      finishedIn(series)
        .slice(-1)
        .map((latest) => ({ series, latest })),
    )
    .sort((a, b) => a.latest.position - b.latest.position)
    .at(-1);

export const usesCamera = ({ activities }: Report) =>
  activities.some(({ rounds }) =>
    rounds.some(({ condition }) => condition.inputs.includes("camera")),
  );
