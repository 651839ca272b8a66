import type { ConceptSettings } from "@playpath/game-core/concepts";
import { conceptsShown } from "@/activities/concepts/assign/choices";
import type { Outputs } from "@/shared/api/trpc";
import { useLibrary } from "@/shared/content/library";
import { type Shown, usePilot } from "@/staff/content/pilots/use-pilot";

/** What lacks sign-offs among all that a template would show these learners. */
export function useUnreviewed(checked: Outputs["templates"]["check"] | undefined) {
  const library = useLibrary().data?.concepts ?? [];
  const items = checked?.template.items ?? [];
  const takers = checked?.accounts.filter(({ status }) => status === "takes") ?? [];
  const targets = items.flatMap(({ activity, plan }) =>
    activity === "concepts" ? (plan.settings as ConceptSettings).targets : [],
  );
  const each = (kind: Shown["kind"], keys: Iterable<string>) =>
    [...new Set(keys)].map((key) => ({ kind, key }));
  return usePilot([
    ...each("concept", conceptsShown(targets, library)),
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
