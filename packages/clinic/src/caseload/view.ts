import { DAY_MS } from "@playpath/game-core";
import { ACTIVITY_KEYS, type ActivityKey } from "@playpath/game-core/schemas";
import { z } from "zod";

export const LONGEST_SEARCH = 200;

export const searchInput = z.object({ q: z.string().max(LONGEST_SEARCH).default("") });

const fold = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/\p{Mark}/gu, "")
    .toLowerCase();

/** Those whose name or record number holds every word typed. Words that begin so come first. */
export function findLearners<Learner extends { name: string; reference: string }>(
  learners: readonly Learner[],
  query: string,
): Learner[] {
  const words = fold(query).split(/\s+/).filter(Boolean);
  if (words.length === 0) return [...learners];
  const beginning: Learner[] = [];
  const within: Learner[] = [];
  for (const learner of learners) {
    const text = fold(` ${learner.name} ${learner.reference}`);
    if (words.every((word) => text.includes(` ${word}`))) beginning.push(learner);
    else if (words.every((word) => text.includes(word))) within.push(learner);
  }
  return [...beginning, ...within];
}

// Which learners of a caseload a list holds, and in what order.

export const QUIET_DAYS = 7;
const QUIET_MS = QUIET_DAYS * DAY_MS;

export const SHOWS = ["active", "no_program", "quiet", "shared", "archived"] as const;
export const SORTS = ["name", "last_name", "latest", "longest"] as const;

/** Whatever makes no sense is ignored, since a view comes from a page's address. */
const orElse = <Value>(schema: z.ZodType<Value, Value>, usual: z.util.NoUndefined<Value>) =>
  schema.default(usual).catch(usual);

export const viewInput = z.object({
  q: orElse(z.string().max(LONGEST_SEARCH), ""),
  group: orElse(z.string().max(36), ""),
  activity: orElse(z.enum([...ACTIVITY_KEYS, ""]), ""),
  show: orElse(z.enum(SHOWS), "active"),
  sort: orElse(z.enum(SORTS), "name"),
});
export type View = z.infer<typeof viewInput>;

export const EVERYONE: View = viewInput.parse({});

/** `cursor` is the `nextCursor` of the page before. */
export const caseloadInput = viewInput.extend({ cursor: z.int().min(0).nullish() }).prefault({});

/** All that a learner can be filtered and sorted by. */
export interface Sortable {
  readonly id: string;
  readonly name: string;
  readonly familyName: string;
  readonly reference: string;
  readonly archived: boolean;
  readonly assignments: number;
  readonly paused: boolean;
  readonly activities: ActivityKey[];
  readonly groupIds: string[];
  readonly sharedWithMe: boolean;
  readonly lastPlayedAt: Date | null;
}

const playedAt = ({ lastPlayedAt }: Sortable) => lastPlayedAt?.getTime() ?? 0;

function isShown(learner: Sortable, show: View["show"], now: number): boolean {
  if (learner.archived || show === "archived") return learner.archived && show === "archived";
  if (show === "no_program") return learner.assignments === 0;
  if (show === "shared") return learner.sharedWithMe;
  // Nobody is behind who has nothing to play.
  const expected = learner.assignments > 0 && !learner.paused;
  return show === "active" || (expected && now - playedAt(learner) > QUIET_MS);
}

const { compare } = new Intl.Collator("en");

/** Namesakes keep one order, so that no page repeats or skips one. */
export const byName = (a: Pick<Sortable, "id" | "name">, b: Pick<Sortable, "id" | "name">) =>
  compare(a.name, b.name) || (a.id < b.id ? -1 : 1);

const ORDERS: Record<View["sort"], (a: Sortable, b: Sortable) => number> = {
  name: () => 0,
  last_name: (a, b) => compare(a.familyName, b.familyName),
  latest: (a, b) => playedAt(b) - playedAt(a),
  longest: (a, b) => playedAt(a) - playedAt(b),
};

/** Sorting is stable, so a caseload given by name has its ties by name. */
export function viewOf<Row extends Sortable>(caseload: readonly Row[], view: View, now: number) {
  const found = findLearners(caseload, view.q);
  function matching(changes: Partial<Pick<View, "group" | "show">> = {}): Row[] {
    const { group, activity, show } = { ...view, ...changes };
    return found.filter(
      (learner) =>
        isShown(learner, show, now) &&
        (!group || learner.groupIds.includes(group)) &&
        (!activity || learner.activities.includes(activity)),
    );
  }
  return {
    learners: matching().sort(ORDERS[view.sort]),
    /** Who would be listed if a filter were changed. */
    matching,
  };
}
