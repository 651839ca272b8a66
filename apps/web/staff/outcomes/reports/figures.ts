import { isErrorless, perMinute } from "@playpath/game-core";
import type { Outputs } from "@/shared/api/trpc";
import { wholePlayOf } from "@/shared/outcomes/whole-play";
import type { Series } from "@/shared/outcomes/wording";

export type Report = Outputs["reports"]["forDays"];
export type ReportedGoal = Report["goals"][number];
export type Reported = Report["activities"][number];
export type Attendance = Report["attendance"];
export type SeriesPoint = Series["points"][number];

export const seriesOf = ({ series }: Reported, form: Series["form"]) =>
  (series as Series[]).filter((one) => one.form === form);

export const paceOf = ({ score, activeMs }: SeriesPoint) => perMinute(score, activeMs);

export const finishedIn = ({ points }: Series) => points.filter(({ round }) => round?.finished);

export function highestDizziness({ points }: Series): number | null {
  const ratings = points.flatMap(({ round }) => round?.dizziness ?? []);
  return ratings.length > 0 ? Math.max(...ratings) : null;
}

/** Each play session as a whole. One card cannot be chosen wrongly, so such trials are left out. */
export const wholePlayIn = (of: Reported) =>
  wholePlayOf(
    seriesOf(of, "accuracy")
      .filter((series) => !isErrorless(series))
      .flatMap(({ points, level }) => points.map((point) => ({ ...point, level }))),
  );

export const hasGoal = ({ goals }: Report, { key }: Reported) =>
  goals.some(({ assignmentId }) => assignmentId === key);

/** The condition of the latest round that was finished on foot. */
export const latestRounds = (of: Reported) =>
  seriesOf(of, "rounds")
    .filter(({ unfit }) => unfit !== "arrow_keys")
    .flatMap((series) =>
      finishedIn(series)
        .slice(-1)
        .map((latest) => ({ series, latest })),
    )
    .sort((a, b) => a.latest.position - b.latest.position)
    .at(-1);
