import { canonicalJson } from "@playpath/game-core";

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isSame = (a: unknown, b: unknown) =>
  canonicalJson(a ?? null) === canonicalJson(b ?? null);

function mergeValues(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(mine, base)) return theirs;
  if (!hasFields(mine) || !hasFields(theirs)) return mine;
  const before = hasFields(base) ? base : {};
  return Object.fromEntries(
    Object.keys({ ...theirs, ...mine })
      .map((key) => [key, mergeValues(before[key], mine[key], theirs[key])])
      .filter(([, value]) => value !== undefined),
  );
}

/** Both sets of changes to `base`. Where both changed one text or one list, mine stands. */
export const mergeChanges = <T>(base: T | null, mine: T, theirs: T) =>
  mergeValues(base, mine, theirs) as T;
