import { createContext, use } from "react";
import { useResultsLearner } from "@/shared/charts/learner-context";
import type { Coverage } from "./figures";

export const ResultsConcepts = createContext<readonly Coverage[]>([]);

/** Dates, links and concept names for the learner whose results these are. */
export function useSubject() {
  const concepts = use(ResultsConcepts);
  return {
    ...useResultsLearner(),
    labelOf: (key: string) => concepts.find((one) => one.key === key)?.label ?? key,
  };
}
