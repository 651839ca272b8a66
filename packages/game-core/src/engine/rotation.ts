import type { Random } from "./random";

/** Balanced draws: a bag for each set of options, and the latest draws from any of them. */
export interface Rotation<T> {
  readonly bags: Readonly<Record<string, readonly T[]>>;
  readonly recent: readonly T[];
}

export const FRESH_ROTATION: Rotation<never> = { bags: {}, recent: [] };

/**
 * Draws every option equally often, and none more than `longestRun` times in a row, even when the
 * options change between draws. A bag holds `longestRun` copies of each option: with fewer, the
 * next draw would be easier to predict.
 */
export function rotate<T extends string | number>(
  rotation: Rotation<T>,
  options: readonly T[],
  longestRun: number,
  random: Random,
): { drawn: T; rotation: Rotation<T> } {
  const { bags, recent } = rotation;
  const mayFollow = (option: T) =>
    options.length === 1 || recent.length < longestRun || recent.some((last) => last !== option);

  const name = options.join();
  const left = bags[name] ?? [];
  const refill = options.flatMap((option) => Array<T>(longestRun).fill(option));
  const bag = left.some(mayFollow) ? left : [...left, ...refill];
  const drawn = random.pick(bag.filter(mayFollow));
  const taken = bag.indexOf(drawn);

  return {
    drawn,
    rotation: {
      bags: { ...bags, [name]: bag.filter((_, index) => index !== taken) },
      recent: [...recent, drawn].slice(-longestRun),
    },
  };
}
