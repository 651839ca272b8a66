/** How one JSON value becomes another: `[value]` replaces it, and an object patches its parts. */
export type Patch = readonly [value: unknown] | { readonly [key: string]: Patch };

type Parts = Record<string, unknown>;

const hasParts = (value: unknown): value is Parts => typeof value === "object" && value !== null;

/** Gives `{}` for equal objects. Parts that the two values share by reference cost nothing. */
export const patchBetween = (before: unknown, after: unknown): Patch =>
  difference(before, after) ?? (hasParts(after) ? {} : [after]);

function difference(before: unknown, after: unknown): Patch | undefined {
  if (before === after) return undefined;
  if (!hasParts(before) || !hasParts(after)) return [after];
  const keys = Object.keys(after);
  const isSameKind = Array.isArray(before) === Array.isArray(after);
  if (!isSameKind || Object.keys(before).length !== keys.length) return [after];

  let patch: Record<string, Patch> | undefined;
  for (const key of keys) {
    if (!Object.hasOwn(before, key)) return [after];
    const part = difference(before[key], after[key]);
    if (!part) continue;
    patch ??= {};
    patch[key] = part;
  }
  return patch;
}

/** Leaves `before` as it is, and shares with it every part that has not changed. */
export function patched<Value>(before: Value, patch: Patch): Value {
  if (Array.isArray(patch)) return patch[0];
  const after = (Array.isArray(before) ? [...before] : { ...before }) as Parts;
  for (const [key, part] of Object.entries(patch)) after[key] = patched(after[key], part as Patch);
  return after as Value;
}
