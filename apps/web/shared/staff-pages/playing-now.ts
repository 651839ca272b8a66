import { useQuery } from "@tanstack/react-query";
import { useEffect, useRef } from "react";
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

type Refetch = (options: { cancelRefetch: boolean }) => unknown;

/** Keeps a query up to date with play. It follows the poll, so it rests while the tab is hidden. */
export function useRefreshDuringPlay(refetch: Refetch, learnerId?: string): void {
  const { data = [], dataUpdatedAt } = usePlayingNow(learnerId);
  const playing = data.map((row) => keyOf(row) + row.since).join();
  const pace = useRef(AT_REST);
  useEffect(() => {
    const next = refreshDue(pace.current, playing, dataUpdatedAt);
    if (!next) return;
    pace.current = next;
    refetch({ cancelRefetch: false });
  }, [playing, dataUpdatedAt, refetch]);
}

const REFRESH_MS = 5_000;

interface Pace {
  /** Names what was being played at the last refresh. Empty when nothing was. */
  readonly playing: string;
  readonly refreshedAt: number;
  readonly expectsMore: boolean;
}

export const AT_REST: Pace = { playing: "", refreshedAt: 0, expectsMore: false };

/**
 * The pace after a refresh, or null when none is due. Every read of a record is audited, so a
 * record is read again only around play: as it starts, while it lasts, as it stops, and once more
 * for an upload that trails the stop.
 */
export function refreshDue(pace: Pace, playing: string, now: number): Pace | null {
  const changed = playing !== pace.playing;
  const overdue = pace.expectsMore && now - pace.refreshedAt >= REFRESH_MS;
  if (!changed && !overdue) return null;
  return { playing, refreshedAt: now, expectsMore: changed || playing !== "" };
}
