import { findLearners } from "@playpath/clinic/inputs";
import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useTRPC } from "@/shared/api/trpc";
import { useSettled } from "@/shared/staff-pages/settled";

const PAUSE_MS = 150;

/** What was typed as of the last pause, so that a word is one search and one line in the audit log. */
export const useSearchWords = (typed: string) => useSettled(typed, PAUSE_MS);

/** The caseload's best matches. With nothing typed, it asks only if `eagerly`. */
export function useLearnerSearch(typed: string, { eagerly = false } = {}) {
  const q = useSearchWords(typed);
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
