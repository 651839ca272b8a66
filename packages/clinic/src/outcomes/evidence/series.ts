import {
  BY_START,
  type Company,
  figureOf,
  groupBy,
  isErrorless,
  type ObservedPlay,
  periodOf,
  SHORTEST_RATED_MS,
  sumOf,
  withChanges,
} from "@playpath/game-core";
import { type ActivityKey, reportingOf } from "@playpath/game-core/schemas";
import { pointsOf } from "../../play/observations";

/** Of first attempts, and of rounds in which anything was scored. */
export const evidencePoints = (history: readonly (ObservedPlay & { activity: string })[]) =>
  history.flatMap((play) =>
    pointsOf(play).flatMap(({ totals: _, ...point }) => {
      const { form } = reportingOf(point);
      if (form === "other" || (form === "rounds" && point.score === 0)) return [];
      const { assignmentId, activity, company } = play;
      return {
        assignmentId,
        activity: activity as ActivityKey,
        company: company as Company,
        ...point,
      };
    }),
  );

type EvidencePoint = ReturnType<typeof evidencePoints>[number];

/** A series for each level of each assignment. */
export const seriesOf = (points: readonly EvidencePoint[], back: number) =>
  groupBy(points, ({ assignmentId, activity, level }) => ({ assignmentId, activity, level })).map(
    ({ key, items: all }) => {
      const { items, period } = periodOf(all, back, BY_START);
      return { ...key, period, points: withChanges(items) };
    },
  );

/** Play whose company is unknown is on neither side. */
const SIDES: Record<Company, "supervised" | "home" | null> = {
  clinician: "supervised",
  supporter: "home",
  nobody: "home",
  unknown: null,
};

const isMeasured = (point: EvidencePoint) =>
  point.round
    ? point.activeMs >= SHORTEST_RATED_MS && point.unfit !== "arrow_keys"
    : !isErrorless(point);

const sideOf = (points: readonly EvidencePoint[]) => ({
  playSessions: points.length,
  activeMs: sumOf(points, ({ activeMs }) => activeMs),
  ...figureOf(points),
});

/** Home against supervised play, wherever there is both under the very same conditions. */
export function homeAgainstSupervised(points: readonly EvidencePoint[]) {
  const on = (side: (typeof SIDES)[Company], among: readonly EvidencePoint[]) =>
    among.filter(({ company }) => SIDES[company] === side);
  const count = (side: (typeof SIDES)[Company]) =>
    new Set(on(side, points).map(({ playSessionId }) => playSessionId)).size;
  return {
    playSessions: { home: count("home"), supervised: count("supervised"), unknown: count(null) },
    pairs: groupBy(points.filter(isMeasured), ({ assignmentId, assessment, condition }) => ({
      assignmentId,
      assessment,
      condition,
    })).flatMap(({ items }) => {
      const [home, supervised] = [on("home", items), on("supervised", items)];
      const [like] = supervised;
      if (!like || home.length === 0) return [];
      const pilot = [...home, ...supervised].some((point) => point.pilot);
      return { like, pilot, home: sideOf(home), supervised: sideOf(supervised) };
    }),
  };
}
