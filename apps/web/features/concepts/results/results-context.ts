import { createContext, use } from "react";
import { usePlayTime } from "@/features/history/use-play-time";
import { playSessionPath } from "@/features/learners/paths";
import type { Coverage } from "./figures";

interface Subject {
  learnerId: string;
  timeZone: string;
  concepts: readonly Coverage[];
}

export const ResultsSubject = createContext<Subject | null>(null);

/** Dates, links and concept names for the learner whose results these are. */
export function useSubject() {
  const subject = use(ResultsSubject);
  if (!subject) throw new Error("useSubject needs a ResultsSubject above it");
  return {
    when: usePlayTime(subject.timeZone),
    pathTo: (mark: { playSessionId: string }) =>
      playSessionPath(subject.learnerId, mark.playSessionId),
    labelOf: (key: string) => subject.concepts.find((one) => one.key === key)?.label ?? key,
  };
}
