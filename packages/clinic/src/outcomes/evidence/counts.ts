export const sumOf = <Item>(items: readonly Item[], amountOf: (item: Item) => number) =>
  items.reduce((sum, item) => sum + amountOf(item), 0);

/** Adds up counts that are kept by name. */
export function addCounts(all: readonly Readonly<Partial<Record<string, number>>>[]) {
  const totals = new Map<string, number>();
  for (const [name, count = 0] of all.flatMap((counts) => Object.entries(counts))) {
    totals.set(name, (totals.get(name) ?? 0) + count);
  }
  return Object.fromEntries(totals);
}
