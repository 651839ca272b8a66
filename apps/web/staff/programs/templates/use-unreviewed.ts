import { ACTIVITIES } from "@/activities/registry";
import type { Outputs } from "@/shared/api/trpc";
import { useLibrary } from "@/shared/content/library";
import { type Shown, usePilot } from "@/shared/plans/use-pilot";

/** What lacks sign-offs among all that a template would show these learners. */
export function useUnreviewed(checked: Outputs["templates"]["check"] | undefined) {
  const library = useLibrary().data?.concepts ?? [];
  const items = checked?.template.items ?? [];
  const takers = checked?.accounts.filter(({ status }) => status === "takes") ?? [];
  const concepts = items.flatMap(({ activity, plan }) => [
    ...(ACTIVITIES[activity].conceptsShown?.(plan.settings, library) ?? []),
  ]);
  const each = (kind: Shown["kind"], keys: Iterable<string>) =>
    [...new Set(keys)].map((key) => ({ kind, key }));
  return usePilot([
    ...each("concept", concepts),
    ...each(
      "activity",
      items.map(({ activity }) => activity),
    ),
    ...each(
      "locale",
      takers.map(({ learner }) => learner.language),
    ),
  ]).unreviewed;
}
