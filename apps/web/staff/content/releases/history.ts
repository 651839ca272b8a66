import type { Outputs } from "@/shared/api/trpc";

export type ReleaseEntry = Outputs["releases"]["history"]["releases"][number];

export function stateOf(release: ReleaseEntry, newestFirst: readonly ReleaseEntry[]) {
  if (release.withdrawal) return "withdrawn";
  if (release.playing) return release.approved ? "playing" : "pilot";
  return release === newestFirst.find(({ withdrawal }) => !withdrawal) ? "in_review" : "superseded";
}
