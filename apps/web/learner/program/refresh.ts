import type { Api } from "@/learner/api";
import { asLearner, separateAvatars } from "@/learner/storage/learners";
import { eventsOf, inStartOrder, type Store } from "@/learner/storage/store";
import { kindOf, Problem } from "@/shared/play/problem";
import { stalenessOf } from "./clock";

/** Numbers a request, and notes the play that its answer is sure to include. */
function beginRequest(store: Store, learnerId: string) {
  return store.write(["learners", "programs", "sittings", "outbox"], async (tx) => {
    const learner = await tx.objectStore("learners").get(learnerId);
    if (!learner || learner.revoked) throw new Problem("revoked");
    const request = learner.lastRequest + 1;
    await tx.objectStore("learners").put({ ...learner, lastRequest: request });

    // Only an unbroken run from the oldest: older play must never be folded over newer.
    const included: string[] = [];
    const sittings = await tx.objectStore("sittings").index("learner").getAll(learnerId);
    for (const { header, lease } of inStartOrder(sittings)) {
      if (lease || (await tx.objectStore("outbox").count(eventsOf(header.id))) > 0) break;
      included.push(header.id);
    }
    return { learner, request, included, kept: await tx.objectStore("programs").get(learnerId) };
  });
}

/** Fetches and stores the program. With no server, the stored one will do until it expires. */
export async function refreshProgram(store: Store, api: Api, learnerId: string): Promise<void> {
  const { learner, request, included, kept } = await beginRequest(store, learnerId);
  const stale = kept && stalenessOf(kept, kept.program.learner.offlineDays);
  const usable = kept && !stale;
  const program = await asLearner(store, api, learner, (credential) =>
    api.program(credential, usable ? "brief" : "long"),
  ).catch((error: unknown) => {
    if (["revoked", "forgotten"].includes(kindOf(error))) throw error;
    if (usable) return null;
    throw stale ? new Problem(stale) : error;
  });
  if (!program) return;

  await store.write(["learners", "programs", "sittings"], async (tx) => {
    const current = await tx.objectStore("learners").get(learnerId);
    const stored = await tx.objectStore("programs").get(learnerId);
    if (!current || current.revoked || (stored && stored.request > request)) return;
    const links = [...new Set([...current.links, ...program.links])];
    await tx.objectStore("learners").put({ ...current, links, avatar: program.learner.avatar });
    await tx.objectStore("programs").put({ program, request, fetchedAt: Date.now() });
    for (const id of included) await tx.objectStore("sittings").delete(id);
  });
  store.announce();
  await separateAvatars(store, api);
}
