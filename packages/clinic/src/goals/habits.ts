import { type Point, sum } from "./points";

export type Habit = "one_side" | "alternating";

const FEWEST_CHOICES = 15;
const FEWEST_REPEATS = 4;

function keepsToOneSide(points: readonly Point[]): boolean {
  const chosen = points.flatMap(({ samples }) =>
    samples.flatMap(({ block }) => (block ? [block.positions.chosen] : [])),
  );
  // By ends, so that fields of different sizes add up.
  const choices = chosen.filter((counts) => counts.length > 1);
  const total = sum(choices.flat(), (count) => count);
  const most = Math.max(...[0, -1].map((end) => sum(choices, (counts) => counts.at(end) ?? 0)));
  return total >= FEWEST_CHOICES && most >= 0.8 * total;
}

/**
 * A target never stays put three times running, so with two cards taking turns beats chance. That
 * shows as choices that nearly always move, or as being right only when the target has moved.
 */
function alternates(points: readonly Point[]): boolean {
  const sides = points
    .flatMap(({ sittings }) => sittings)
    .filter(({ samples }) => samples.every(({ block }) => block?.condition.fieldSize === 2))
    .flatMap((sitting) => sitting.sides ?? []);
  const total = (key: keyof (typeof sides)[number]) => sum(sides, (one) => one[key]);
  const [pairs, moved] = [total("pairs"), total("targetMoved")];
  const stayed = pairs - moved;
  if (pairs < FEWEST_CHOICES) return false;
  if (total("chosenMoved") >= 0.9 * pairs) return true;
  const rightWhenMoved = total("rightWhenMoved") >= 0.75 * moved;
  return rightWhenMoved && (stayed < FEWEST_REPEATS || total("rightWhenStayed") <= stayed / 4);
}

/** A way of choosing by position that could explain these days' figures. */
export function habitIn(points: readonly Point[]): Habit | null {
  if (keepsToOneSide(points)) return "one_side";
  return alternates(points) ? "alternating" : null;
}
