import { type Sides, sumOf } from "@playpath/game-core";
import { type GoalPoint, type Sample, samplesIn } from "./points";

export type Habit = "one_side" | "alternating";

const FEWEST_CHOICES = 15;
const FEWEST_REPEATS = 4;
/** The share of choices at one end that makes it a habit. */
const KEPT = 0.8;

const playIn = (points: readonly GoalPoint[]) => points.flatMap(({ sessions }) => sessions);

/** How many were at the fuller end. By ends, so that fields of different sizes add up. */
function atOneEnd(samples: readonly Sample[], of: "chosen" | "target") {
  const counts = samples.flatMap(({ choices }) =>
    choices && choices.fieldSize > 1 ? [choices.positions[of]] : [],
  );
  const most = Math.max(...[0, -1].map((end) => sumOf(counts, (one) => one.at(end) ?? 0)));
  return { most, total: sumOf(counts.flat(), (count) => count) };
}

/** Over the play sessions that showed two cards throughout. */
function sidesIn(points: readonly GoalPoint[]) {
  const sides = playIn(points)
    .filter(({ samples }) => samples.every(({ choices }) => choices?.fieldSize === 2))
    .flatMap(({ samples }) => samples[0]?.choices?.sides ?? []);
  return (key: keyof Sides) => sumOf(sides, (one) => one[key]);
}

function keepsToOneSide(points: readonly GoalPoint[]): boolean {
  const { most, total } = atOneEnd(samplesIn(playIn(points)), "chosen");
  return total >= FEWEST_CHOICES && most >= KEPT * total;
}

/**
 * A target never stays put three times running, so with two cards taking turns beats chance. That
 * shows as choices that nearly always move, or as being right only when the target has moved.
 */
function alternates(points: readonly GoalPoint[]): boolean {
  const total = sidesIn(points);
  const [pairs, moved] = [total("pairs"), total("targetMoved")];
  const stayed = pairs - moved;
  if (pairs < FEWEST_CHOICES) return false;
  if (total("chosenMoved") >= 0.9 * pairs) return true;
  const rightWhenMoved = total("rightWhenMoved") >= 0.75 * moved;
  return rightWhenMoved && (stayed < FEWEST_REPEATS || total("rightWhenStayed") <= stayed / 4);
}

/** A way of choosing by position that these days show. */
export function habitIn(points: readonly GoalPoint[]): Habit | null {
  if (keepsToOneSide(points)) return "one_side";
  return alternates(points) ? "alternating" : null;
}

/**
 * Whether choosing by position could have given these days' right answers. It asks for right
 * answers that no habit explains, rather than for signs of one, which wrong answers could hide.
 */
export function couldBePosition(points: readonly GoalPoint[]): boolean {
  const fit = samplesIn(playIn(points)).filter(({ unfit }) => unfit === null);
  const { most, total } = atOneEnd(fit, "target");
  if (total >= FEWEST_CHOICES && sumOf(fit, ({ score }) => score) <= most + (1 - KEPT) * total) {
    return true;
  }
  const sides = sidesIn(points);
  const stayed = sides("pairs") - sides("targetMoved");
  return sides("pairs") >= FEWEST_CHOICES && sides("rightWhenStayed") <= Math.max(1, stayed / 4);
}
