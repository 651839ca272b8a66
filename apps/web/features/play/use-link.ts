import { useCallback, useEffect, useRef, useState } from "react";
import type { Device } from "./device";
import { kindOf, type ProblemKind } from "./problem";
import { admitLearner } from "./storage/learners";

const tokenInAddress = () => location.hash.slice(1);
const dropToken = () => history.replaceState(null, "", location.pathname);

/** Follows the link in the address bar, on loading and whenever another is opened in this tab. */
export function useLink({ store, api }: Device, onAdmitted: (learnerId: string) => void) {
  const [following, setFollowing] = useState(() => tokenInAddress() !== "");
  const [problem, setProblem] = useState<ProblemKind | null>(null);
  const inHand = useRef<string | null>(null);

  const follow = useCallback(async () => {
    const token = tokenInAddress();
    if (!token || token === inHand.current) return;
    inHand.current = token;
    const outcome = await admitLearner(store, api, { token }).then(
      (learnerId) => ({ learnerId, problem: null }),
      (error: unknown) => ({ learnerId: null, problem: kindOf(error) }),
    );
    if (token !== inHand.current) return;
    inHand.current = null;
    // A link that may yet work stays in the address bar, so that a reload tries it again.
    if (outcome.learnerId || outcome.problem === "unknown_link") dropToken();
    if (outcome.learnerId) onAdmitted(outcome.learnerId);
    setProblem(outcome.problem);
    setFollowing(false);
  }, [store, api, onAdmitted]);

  useEffect(() => {
    void follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [follow]);

  function giveUp(): void {
    dropToken();
    setProblem(null);
  }
  return { following, problem, follow, giveUp };
}
