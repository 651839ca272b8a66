import { useQuery } from "@tanstack/react-query";
import { type Outputs, useTRPC } from "@/shared/api/trpc";

export type Playing = Outputs["live"]["playingNow"][number];

export const keyOf = ({ learner, assignmentId }: Playing) => assignmentId ?? learner.id;

export const POLL_MS = 2_000;

/** The whole caseload, or one learner. Every caller on a page shares one poll. */
export function usePlayingNow(learnerId?: string) {
  return useQuery({
    ...useTRPC().live.playingNow.queryOptions(),
    refetchInterval: POLL_MS,
    select: (rows) => rows.filter((row) => !learnerId || row.learner.id === learnerId),
  });
}
