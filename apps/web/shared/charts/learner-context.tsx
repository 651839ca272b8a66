import { createContext, use } from "react";
import { playSessionPath } from "@/shared/staff-pages/learner-paths";
import { RecordLink } from "@/shared/staff-pages/record-link";
import { type Dated, usePlayTime } from "@/shared/staff-pages/use-play-time";

/** What places a figure in time and links it to its play session. */
export interface Played extends Dated {
  playSessionId: string;
}

export const ResultsLearner = createContext<{ learnerId: string; timeZone: string } | null>(null);

/** Dates and links for the learner whose results these are. */
export function useResultsLearner() {
  const learner = use(ResultsLearner);
  if (!learner) throw new Error("useResultsLearner needs a ResultsLearner above it");
  return {
    learnerId: learner.learnerId,
    when: usePlayTime(learner.timeZone),
    pathTo: (mark: Pick<Played, "playSessionId">) =>
      playSessionPath(learner.learnerId, mark.playSessionId),
  };
}

export function PlaySessionLink({ mark }: { mark: Played }) {
  const { when, pathTo } = useResultsLearner();
  return (
    <RecordLink
      href={pathTo(mark)}
      className="block w-fit font-semibold text-primary underline underline-offset-2"
    >
      {when.moment(mark)}
    </RecordLink>
  );
}
