import { canonicalJson } from "@playpath/game-core";
import { useState } from "react";
import type { Outputs } from "@/shared/api/trpc";
import { failureCode } from "@/shared/staff-pages/load-states";

export type Change = Outputs["learners"]["lastChange"][number];

interface Saved<Version> {
  values: object;
  version: Version;
}

interface Overtaken<Version> extends Saved<Version> {
  /** Newest first. */
  changes: Change[];
  /** What was being edited has gone, and saving will bring it back. */
  removed?: boolean;
}

/** A form over something that a colleague may save first. `reload` gives it as it then stands. */
export function useSharedEdit<Version>(
  saved: Saved<Version>,
  reload: (opened: Version) => Promise<Overtaken<Version>>,
) {
  // Held from when the form opened, so that a background refresh cannot hide a colleague's change.
  const [opened] = useState(saved);
  const [theirs, setTheirs] = useState<Overtaken<Version>>();
  const [choices, setChoices] = useState<Choices>({});
  const [explained, setExplained] = useState<unknown>();
  const differences = (mine: object) =>
    theirs ? differencesOf(opened.values, theirs.values, mine) : [];

  return {
    theirs,
    choices,
    differences,
    choose: (path: string, side: Side) => setChoices((before) => ({ ...before, [path]: side })),
    /** What to save, and the version that it replaces. */
    prepare: <Values extends object>(mine: Values) => ({
      values: settle(mine, differences(mine), choices),
      version: (theirs ?? opened).version,
    }),
    async onError(error: unknown) {
      if (failureCode(error) !== "CONFLICT") return;
      // If this fails too, the refusal itself shows, and the next save tries again.
      const latest = await reload(opened.version).catch(() => undefined);
      if (!latest) return;
      setTheirs(latest);
      setChoices({});
      setExplained(error);
    },
    /** A failure that the conflict's own notice does not already account for. */
    unexplained: (error: unknown) => (error === explained ? null : error),
  };
}

export type SharedEdit<Version = unknown> = ReturnType<typeof useSharedEdit<Version>>;

type Side = "theirs" | "mine" | "both";

/** A field that a colleague changed, to something other than what is in the form. */
interface Difference {
  /** The keys that lead to it, joined by dots. */
  readonly path: string;
  readonly field: string;
  readonly before: unknown;
  readonly options: Partial<Record<Side, unknown>>;
  /** The side that loses nobody's work, or the form's when one must be lost. */
  readonly suggested: Side;
}

/** Lists of things that are each in or out, so that two people's changes to one can both hold. */
const TICKED_LISTS = ["excludedConcepts", "excludedCategories", "targets"];

type Fields = Record<string, unknown>;

const hasFields = (value: unknown): value is Fields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const same = (a: unknown, b: unknown) => canonicalJson(a ?? null) === canonicalJson(b ?? null);

function combine(before: unknown[], theirs: unknown[], mine: unknown[]) {
  const dropped = before.filter((item) => !theirs.includes(item) || !mine.includes(item));
  return [...new Set([...theirs, ...mine])].filter((item) => !dropped.includes(item));
}

export function differencesOf(
  before: unknown,
  theirs: unknown,
  mine: unknown,
  keys: readonly string[] = [],
): Difference[] {
  if (hasFields(before) && hasFields(theirs) && hasFields(mine)) {
    return Object.keys(mine).flatMap((key) =>
      differencesOf(before[key], theirs[key], mine[key], [...keys, key]),
    );
  }
  if (same(before, theirs) || same(theirs, mine)) return [];

  const place = { path: keys.join("."), field: keys.at(-1) ?? "", before };
  if (same(before, mine)) return [{ ...place, options: { theirs, mine }, suggested: "theirs" }];
  const lists = Array.isArray(before) && Array.isArray(theirs) && Array.isArray(mine);
  if (lists && TICKED_LISTS.includes(place.field)) {
    const both = combine(before, theirs, mine);
    return [{ ...place, options: { both, theirs, mine }, suggested: "both" }];
  }
  return [{ ...place, options: { theirs, mine }, suggested: "mine" }];
}

type Choices = Readonly<Record<string, Side>>;

export function sideOf({ path, options, suggested }: Difference, choices: Choices): Side {
  const chosen = choices[path];
  return chosen && chosen in options ? chosen : suggested;
}

const withValue = (fields: unknown, [key, ...rest]: string[], value: unknown): unknown =>
  key === undefined || !hasFields(fields)
    ? value
    : { ...fields, [key]: withValue(fields[key], rest, value) };

/** The form's values, with each difference settled as chosen. */
export const settle = <Values>(mine: Values, differences: Difference[], choices: Choices) =>
  differences.reduce<unknown>(
    (values, each) => withValue(values, each.path.split("."), each.options[sideOf(each, choices)]),
    mine,
  ) as Values;
