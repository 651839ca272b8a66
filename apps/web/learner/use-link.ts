import { useCallback, useEffect, useRef, useState } from "react";
import { admitCarried, carriesLinks, carryLinks } from "@/learner/offline/carried-links";
import { offerInstall } from "@/learner/offline/install";
import { admitLearner, listLearners } from "@/learner/storage/learners";
import type { PairedLearner, Store } from "@/learner/storage/store";
import { kindOf, type ProblemKind } from "@/shared/play/problem";
import type { Api } from "./api";
import type { Device } from "./device";

const tokenInAddress = () => location.hash.slice(1);
const dropToken = () => history.replaceState(null, "", location.pathname);

/** Gives the learner whose home to open, unless that is for the chooser to ask. */
async function admit(store: Store, api: Api, token: string): Promise<string | null> {
  if (!carriesLinks(token)) return admitLearner(store, api, { token });
  await admitCarried(store, api, token);
  const [only, another] = await listLearners(store);
  return only && !another ? only.id : null;
}

/** Follows the link in the address bar, on loading and whenever another is opened in this tab. */
export function useLink(
  { store, api }: Device,
  learners: readonly PairedLearner[],
  onAdmitted: (learnerId: string) => void,
) {
  const links = carryLinks(learners);
  const [following, setFollowing] = useState(() => tokenInAddress() !== "");
  const [problem, setProblem] = useState<ProblemKind | null>(null);
  const inHand = useRef<string | null>(null);

  const follow = useCallback(async () => {
    const token = tokenInAddress();
    if (!token || token === inHand.current) return;
    inHand.current = token;
    const outcome = await admit(store, api, token).then(
      (learnerId) => ({ learnerId, problem: null }),
      (error: unknown) => ({ learnerId: null, problem: kindOf(error) }),
    );
    if (token !== inHand.current) return;
    inHand.current = null;
    // A link that may yet work stays in the address bar, so that a reload tries it again.
    if (!outcome.problem || outcome.problem === "unknown_link") dropToken();
    if (outcome.learnerId) onAdmitted(outcome.learnerId);
    setProblem(outcome.problem);
    setFollowing(false);
  }, [store, api, onAdmitted]);

  useEffect(() => {
    void follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, [follow]);

  // Not before the link has been followed, so that the manifest includes it.
  useEffect(() => {
    if (!following) listLearners(store).then(offerInstall, console.warn);
  }, [store, following, links]);

  function giveUp(): void {
    dropToken();
    setProblem(null);
  }
  return { following, problem, follow, giveUp };
}
