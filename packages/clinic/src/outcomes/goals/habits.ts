import type { Sides } from "@playpath/game-core/language";
import { type Point, samplesIn } from "./points";
import { type Sample, sum } from "./samples";

export type Habit = "one_side" | "alternating";

const FEWEST_CHOICES = 15;
const FEWEST_REPEATS = 4;
/** The share of choices at one end that makes it a habit. */
const KEPT = 0.8;

const sittingsIn = (points: readonly Point[]) => points.flatMap(({ sittings }) => sittings);

/** How many were at the fuller end. By ends, so that fields of different sizes add up. */
function atOneEnd(samples: readonly Sample[], of: "chosen" | "target") {
  const counts = samples.flatMap(({ block }) =>
    block && block.condition.fieldSize > 1 ? [block.positions[of]] : [],
  );
  const most = Math.max(...[0, -1].map((end) => sum(counts, (one) => one.at(end) ?? 0)));
  return { most, total: sum(counts.flat(), (count) => count) };
}

/** Over the play sessions that showed two cards throughout. */
function sidesIn(points: readonly Point[]) {
  const sides = sittingsIn(points)
    .filter(({ samples }) => samples.every(({ block }) => block?.condition.fieldSize === 2))
    .flatMap((sitting) => sitting.sides ?? []);
  return (key: keyof Sides) => sum(sides, (one) => one[key]);
}

function keepsToOneSide(points: readonly Point[]): boolean {
  const { most, total } = atOneEnd(samplesIn(sittingsIn(points)), "chosen");
  return total >= FEWEST_CHOICES && most >= KEPT * total;
}

/**
 * A target never stays put three times running, so with two cards taking turns beats chance. That
 * shows as choices that nearly always move, or as being right only when the target has moved.
 */
function alternates(points: readonly Point[]): boolean {
  const total = sidesIn(points);
  const [pairs, moved] = [total("pairs"), total("targetMoved")];
  const stayed = pairs - moved;
  if (pairs < FEWEST_CHOICES) return false;
  if (total("chosenMoved") >= 0.9 * pairs) return true;
  const rightWhenMoved = total("rightWhenMoved") >= 0.75 * moved;
  return rightWhenMoved && (stayed < FEWEST_REPEATS || total("rightWhenStayed") <= stayed / 4);
}

/** A way of choosing by position that these days show. */
export function habitIn(points: readonly Point[]): Habit | null {
  if (keepsToOneSide(points)) return "one_side";
  return alternates(points) ? "alternating" : null;
}

/**
 * Whether choosing by position could have given these days' right answers. It asks for right
 * answers that no habit explains, rather than for signs of one, which wrong answers could hide.
 */
export function couldBePosition(points: readonly Point[]): boolean {
  const fit = samplesIn(sittingsIn(points)).filter(({ unfit }) => unfit === null);
  const { most, total } = atOneEnd(fit, "target");
  if (total >= FEWEST_CHOICES && sum(fit, ({ score }) => score) <= most + (1 - KEPT) * total) {
    return true;
  }
  const sides = sidesIn(points);
  const stayed = sides("pairs") - sides("targetMoved");
  return sides("pairs") >= FEWEST_CHOICES && sides("rightWhenStayed") <= Math.max(1, stayed / 4);
}
