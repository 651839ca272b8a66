function sorted(item: unknown): unknown {
  if (item === null || typeof item !== "object" || item instanceof Date) return item;
  if (Array.isArray(item)) return item.map(sorted);
  const keys = Object.keys(item).sort();
  return Object.fromEntries(keys.map((key) => [key, sorted(item[key as keyof object])]));
}

/** JSON with sorted keys, so that equal values give equal text. */
export const canonicalJson = (value: unknown): string => JSON.stringify(sorted(value));
