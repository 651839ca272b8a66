import { guaranteed } from "./result";

/** Seeds fit a signed 32-bit database column. */
export const MAX_SEED = 2 ** 31 - 1;

/**
 * A short-lived cursor over a SplitMix32 stream. Rules open one from the number in their state and
 * store `state()` back, so that the state itself stays plain JSON.
 */
export type Random = ReturnType<typeof openRandom>;

export function openRandom(seed: number) {
  let state = seed >>> 0;
  const next = () => {
    state = (state + 0x9e3779b9) >>> 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x21f0aaad);
    bits = Math.imul(bits ^ (bits >>> 15), 0x735a2d97);
    return ((bits ^ (bits >>> 15)) >>> 0) / 2 ** 32;
  };
  return {
    /** From 0 up to, but not including, 1. */
    next,
    pick: <T>(items: readonly T[]) =>
      guaranteed(items[Math.floor(next() * items.length)], "an item to pick"),
    shuffle: <T>(items: readonly T[]) =>
      items
        .map((item) => ({ item, order: next() }))
        .sort((a, b) => a.order - b.order)
        .map(({ item }) => item),
    state: () => state,
  };
}
