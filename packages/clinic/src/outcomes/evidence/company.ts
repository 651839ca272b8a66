import { type Company, groupBy } from "@playpath/game-core";
import { isByHand } from "@playpath/game-core/movement";
import { SHORTEST_RATED_MS } from "@playpath/game-core/space-walking";
import { sumOf } from "./counts";
import type { Point } from "./points";

/** Play whose company is unknown is on neither side. */
const SIDES: Record<Company, "supervised" | "home" | null> = {
  clinician: "supervised",
  supporter: "home",
  nobody: "home",
  unknown: null,
};

function isMeasured(point: Point): boolean {
  if (point.activity === "concepts") return point.condition.fieldSize > 1;
  if (point.activity === "set") return true;
  return point.clockMs >= SHORTEST_RATED_MS && !isByHand(point.condition.inputs);
}

const figuresOf = (points: readonly Point[]) => ({
  playSessions: points.length,
  trials: sumOf(points, ({ trials }) => trials),
  independent: sumOf(points, ({ accuracy }) => accuracy?.independent ?? 0),
  expected: sumOf(points, ({ accuracy }) => accuracy?.expected ?? 0),
  clockMs: sumOf(points, (point) => ("clockMs" in point ? point.clockMs : 0)),
});

/** Home against supervised play, wherever there is both under the very same conditions. */
export function homeAgainstSupervised(points: readonly Point[]) {
  const on = (side: (typeof SIDES)[Company], among: readonly Point[]) =>
    among.filter(({ company }) => SIDES[company] === side);
  const count = (side: (typeof SIDES)[Company]) =>
    new Set(on(side, points).map(({ playSessionId }) => playSessionId)).size;
  return {
    playSessions: { home: count("home"), supervised: count("supervised"), unknown: count(null) },
    pairs: groupBy(points.filter(isMeasured), ({ assignmentId, condition }) => ({
      assignmentId,
      condition,
    })).flatMap(({ items }) => {
      const [home, supervised] = [on("home", items), on("supervised", items)];
      const [like] = supervised;
      if (!like || home.length === 0) return [];
      const pilot = [...home, ...supervised].some((point) => point.pilot);
      return { like, pilot, home: figuresOf(home), supervised: figuresOf(supervised) };
    }),
  };
}
