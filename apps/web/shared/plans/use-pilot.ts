import type { ReviewSubject } from "@playpath/clinic/inputs";
import { useQuery } from "@tanstack/react-query";
import { type Outputs, useTRPC } from "@/shared/api/trpc";

export type Unreviewed = Outputs["pilots"]["policy"]["unreviewed"];
export type Shown = Omit<ReviewSubject, "version">;

/** Whether play that shows these would be a pilot. The server decides again when it is saved. */
export function usePilot(shown: readonly Shown[]) {
  const { data } = useQuery(useTRPC().pilots.policy.queryOptions());
  const unreviewed = shown.flatMap(
    ({ kind, key }) => data?.unreviewed.find((one) => one.kind === kind && one.key === key) ?? [],
  );
  const pilot = unreviewed.length > 0;
  return { pilot, unreviewed, forbidden: pilot && data?.forbidden === true };
}
