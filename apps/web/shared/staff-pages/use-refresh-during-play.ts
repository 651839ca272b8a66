import { useEffect, useRef } from "react";
import { AT_REST, refreshDue } from "./refresh-pace";
import { keyOf, usePlayingNow } from "./use-playing-now";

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
