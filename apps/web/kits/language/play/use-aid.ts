import type { ConceptInput, ScreenAid, TrialView } from "@playpath/game-core/language";
import { useEffect } from "react";

/** Tells the rules of an aid that the screen is giving, so that the trial is recorded with it. */
export function useAid(
  aid: ScreenAid,
  given: boolean,
  trial: TrialView | null,
  send: (input: ConceptInput) => void,
): void {
  const presentation = trial?.presentation;
  useEffect(() => {
    if (given && presentation !== undefined) send({ type: "aid", aid, presentation });
  }, [aid, given, presentation, send]);
}
