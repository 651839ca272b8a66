import { changesBetween, figureOf, guaranteed } from "@playpath/game-core";
import type { GoalDefinition } from "./definition";
import type { Course } from "./fold";
import { type GoalPoint, levelsIn, samplesIn } from "./points";
import { isDated } from "./rules";

function describePoint(point: GoalPoint) {
  const { goal, sessions, value, own, whole, shortfall } = point;
  const first = guaranteed(sessions[0], "a play session");
  const phases = [...new Set(sessions.flatMap(({ phase }) => phase ?? []))];
  const levels = levelsIn(point);
  const { target, trials } = goal.criterion;
  return {
    /** In which it was dealt. `phases` has more if that changed during the day. */
    phase: guaranteed(phases[0], "a phase"),
    phases,
    day: first.day,
    startedAt: new Date(first.at).toISOString(),
    dateUncertain: !isDated(point),
    playSessionId: first.playSessionId,
    playSessionIds: sessions.map(({ playSessionId }) => playSessionId),
    supervised: sessions.some(({ company }) => company === "clinician"),
    pilot: sessions.some(({ pilot }) => pilot),
    lowestLevel: Math.min(...levels),
    level: Math.max(...levels),
    value: phases[0] === "baseline" ? whole.value : value,
    own,
    whole,
    /** Of the criterion that was then in force. */
    target,
    trialsAsked: trials,
    shortfall,
  };
}

/** How hard the play was that could meet the goal. Nothing, on a day without any. */
function hardnessOf({ sessions }: GoalPoint) {
  const fit = samplesIn(sessions).filter(({ unfit }) => unfit === null);
  if (fit.length === 0) return undefined;
  const level = Math.max(...fit.map((sample) => sample.level));
  return { level, fieldSize: Math.max(...fit.map(({ choices }) => choices?.fieldSize ?? 0)) };
}

/** Each with the `changes` since the point before. Any of them draws a phase line. */
export function describePoints(points: readonly GoalPoint[]) {
  let hardness = points.map(hardnessOf).find(Boolean);
  let before: GoalPoint["way"] | undefined;
  return points.map((point) => {
    hardness = hardnessOf(point) ?? hardness;
    const facets = { target: point.goal.criterion.target, ...hardness, ...point.way };
    const changes = changesBetween(before ?? facets, facets);
    before = facets;
    return { changes, ...describePoint(point) };
  });
}

type Change = "other_rounds" | "other_way" | "harder";

/** How the game has changed between two points, if it has. */
function changeBetween(then: GoalPoint | undefined, now: GoalPoint | undefined): Change | null {
  if (!then || !now) return null;
  const cardsIn = ({ sessions }: GoalPoint) =>
    samplesIn(sessions).map(({ choices }) => choices?.fieldSize ?? 0);
  const differences = changesBetween(then.way, now.way);
  if (differences.includes("roundMs")) return "other_rounds";
  if (differences.length > 0) return "other_way";
  const isHarder = [levelsIn, cardsIn].some((of) => Math.max(...of(now)) > Math.max(...of(then)));
  return isHarder ? "harder" : null;
}

/** Where the learner began, and where the latest days leave them. */
export function thenAndNow({ criterion }: GoalDefinition, { baseline, since }: Course) {
  const pooled = (points: readonly GoalPoint[], part: "own" | "whole") =>
    points.length > 0
      ? { ...figureOf(points.map((one) => one[part])), count: points.length }
      : null;
  const latest = since
    .filter(({ shortfall }) => shortfall !== "other_targets")
    .slice(-criterion.days);
  return {
    baseline: pooled(baseline, "whole"),
    latest: pooled(latest, "own"),
    latestWhole: pooled(latest, "whole"),
    sinceBaseline: changeBetween(
      baseline.at(-1),
      latest.findLast(({ own }) => own.trials > 0),
    ),
  };
}
