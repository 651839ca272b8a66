function sorted(item: unknown): unknown {
  if (item === null || typeof item !== "object" || item instanceof Date) return item;
  if (Array.isArray(item)) return item.map(sorted);
  const keys = Object.keys(item).sort();
  const copy: Record<string, unknown> = keys.includes("__proto__") ? Object.create(null) : {};
  for (const key of keys) copy[key] = sorted(item[key as keyof object]);
  return copy;
}

/** JSON with sorted keys, so that equal values give equal text. */
export const canonicalJson = (value: unknown): string => JSON.stringify(sorted(value));

export const isSameJson = (a: unknown, b: unknown) =>
  a === b || JSON.stringify(a) === JSON.stringify(b) || canonicalJson(a) === canonicalJson(b);
