import { findLearners } from "@playpath/clinic/inputs";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { useTRPC } from "@/shared/api/trpc";

const PAUSE_MS = 150;

/** What was typed as of the last pause, so that a word is one search and one line in the audit log. */
export function useSettled(typed: string): string {
  const [settled, setSettled] = useState(typed);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(typed), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);
  return settled;
}

/** The caseload's best matches. With nothing typed, it asks only if `eagerly`. */
export function useLearnerSearch(typed: string, { eagerly = false } = {}) {
  const q = useSettled(typed);
  const { data, error, isPlaceholderData } = useQuery(
    useTRPC().learners.list.queryOptions(
      { q },
      { enabled: eagerly || q !== "", staleTime: 60_000, placeholderData: keepPreviousData },
    ),
  );
  return {
    // The answer may be to an earlier search, and Enter must not pick someone who does not match.
    found: findLearners(data ?? [], typed),
    isAnswered: data !== undefined && !isPlaceholderData && q === typed,
    error,
  };
}
