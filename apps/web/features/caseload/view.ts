import { ACTIVITY_KEYS, type ActivityKey } from "@playpath/game-core/schemas";
import type { Outputs } from "@/features/api/trpc";
import { findLearners } from "../learners/find-learners";

export type Caseload = Outputs["caseload"]["get"];
export type Listed = Caseload["learners"][number];
export type LearnerGroup = Caseload["groups"][number];

export const QUIET_DAYS = 7;
const QUIET_MS = QUIET_DAYS * 24 * 60 * 60 * 1000;

const playedAt = ({ lastPlayedAt }: Listed) => (lastPlayedAt ? Date.parse(lastPlayedAt) : 0);

export const SHOWS = ["active", "no_program", "quiet", "shared", "archived"] as const;
export type Show = (typeof SHOWS)[number];

function isShown(learner: Listed, show: Show, now: number): boolean {
  if (learner.archived || show === "archived") return learner.archived && show === "archived";
  if (show === "no_program") return learner.assignments === 0;
  if (show === "shared") return learner.sharedWithMe;
  // Nobody is behind who has nothing to play.
  const expected = learner.assignments > 0 && !learner.paused;
  return show === "active" || (expected && now - playedAt(learner) > QUIET_MS);
}

export const SORTS = ["name", "last_name", "latest", "longest"] as const;
export type Sort = (typeof SORTS)[number];

const familyName = ({ firstName, lastName }: Listed) => lastName || firstName;

/** The caseload arrives by name, and sorting is stable, so ties stay by name. */
const ORDERS: Record<Sort, (a: Listed, b: Listed) => number> = {
  name: () => 0,
  last_name: (a, b) => familyName(a).localeCompare(familyName(b)),
  latest: (a, b) => playedAt(b) - playedAt(a),
  longest: (a, b) => playedAt(a) - playedAt(b),
};

export interface View {
  readonly q: string;
  readonly group: string;
  readonly activity: ActivityKey | "";
  readonly show: Show;
  readonly sort: Sort;
}

export const EVERYONE: View = { q: "", group: "", activity: "", show: "active", sort: "name" };

/** Whatever an address holds that makes no sense is ignored. */
export function viewFrom(search: string): View {
  const asked = new URLSearchParams(search);
  return {
    q: asked.get("q") ?? "",
    group: asked.get("group") ?? "",
    activity: ACTIVITY_KEYS.find((key) => key === asked.get("activity")) ?? "",
    show: SHOWS.find((show) => show === asked.get("show")) ?? EVERYONE.show,
    sort: SORTS.find((sort) => sort === asked.get("sort")) ?? EVERYONE.sort,
  };
}

export function searchOf(view: View): string {
  const unusual = Object.entries(view).filter(
    ([key, value]) => value !== EVERYONE[key as keyof View],
  );
  return unusual.length > 0 ? `?${new URLSearchParams(unusual)}` : "";
}

export function learnersIn(learners: readonly Listed[], view: View, now: number): Listed[] {
  const { q, group, activity, show, sort } = view;
  const filtered = learners.filter(
    (learner) =>
      isShown(learner, show, now) &&
      (!group || learner.groupIds.includes(group)) &&
      (!activity || learner.activities.includes(activity)),
  );
  return findLearners(filtered, q).sort(ORDERS[sort]);
}

export const idsOf = (learners: readonly { id: string }[]) => learners.map(({ id }) => id);
