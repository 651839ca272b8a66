import { isSameJson } from "@playpath/game-core";

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const isSame = (a: unknown, b: unknown) => isSameJson(a ?? null, b ?? null);

/** A picture is known by its asset key, and a step of a routine by its key. */
const nameOf = (item: Fields) => item.asset_key ?? item.key;

const isNamedList = (value: unknown): value is Fields[] =>
  Array.isArray(value) && value.every((item) => hasFields(item) && nameOf(item) !== undefined);

/** The names in `leading`, with each of the others after the one that it follows in its own list. */
function interleave(leading: readonly unknown[], others: readonly unknown[]) {
  const names = [...leading];
  for (const [at, name] of others.entries()) {
    if (!names.includes(name)) names.splice(names.indexOf(others[at - 1]) + 1, 0, name);
  }
  return names;
}

function mergeLists(base: Fields[], mine: Fields[], theirs: Fields[]) {
  const order = (list: Fields[], among: Fields[]) =>
    list.map(nameOf).filter((name) => among.some((item) => nameOf(item) === name));
  const names = isSame(order(mine, base), order(base, mine))
    ? interleave(theirs.map(nameOf), mine.map(nameOf))
    : interleave(mine.map(nameOf), theirs.map(nameOf));
  return names.flatMap((name) => {
    const [before, own, other] = [base, mine, theirs].map((list) =>
      list.find((item) => nameOf(item) === name),
    );
    // A picture that they took out stays out, whatever I have noted about it.
    if (!other && own?.file && own.file === before?.file) return [];
    return mergeValues(before, own, other) ?? [];
  });
}

function mergeValues(base: unknown, mine: unknown, theirs: unknown): unknown {
  if (isSame(mine, base)) return theirs;
  if (isNamedList(base) && isNamedList(mine) && isNamedList(theirs)) {
    return mergeLists(base, mine, theirs);
  }
  if (!hasFields(mine) || !hasFields(theirs)) return mine;
  const before = hasFields(base) ? base : {};
  return Object.fromEntries(
    Object.keys({ ...theirs, ...mine })
      .map((key) => [key, mergeValues(before[key], mine[key], theirs[key])])
      .filter(([, value]) => value !== undefined),
  );
}

/** Both sets of changes to `base`. Where both changed one text, picture or list of keys, mine stands. */
export const mergeChanges = <T>(base: T | null, mine: T, theirs: T) =>
  mergeValues(base, mine, theirs) as T;
