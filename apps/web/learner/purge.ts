import { forgetFiles } from "@/learner/content/releases";
import { listLearners } from "@/learner/storage/learners";
import { dropUnusedFiles } from "@/learner/storage/room";
import { eventsOf, STRICT, type Store } from "@/learner/storage/store";
import { localEntries, writeLocal } from "@/shared/browser/local-storage";
import type { Api } from "./api";

const ASK_AGAIN_MS = 10 * 60_000;
/** As many as the server takes in one request. */
const CREDENTIALS_AT_ONCE = 200;

/** Whatever a feature keeps there for one learner has a key that ends in their id. */
function purgeLocalStorage(learnerId: string): void {
  for (const [key] of localEntries()) if (key.endsWith(`.${learnerId}`)) writeLocal(key, null);
}

/** Removes all that this device holds of one learner, unless `spareUnsent` finds play to keep. */
async function removeLearner(
  store: Store,
  learnerId: string,
  { spareUnsent }: { spareUnsent: boolean },
): Promise<void> {
  const removed = await store.write(
    ["learners", "programs", "sittings", "outbox"],
    async (tx) => {
      const sittings = await tx.objectStore("sittings").index("learner").getAll(learnerId);
      for (const { header, lease } of spareUnsent ? sittings : []) {
        if (lease || (await tx.objectStore("outbox").count(eventsOf(header.id))) > 0) return false;
      }
      for (const id of await tx.objectStore("sittings").index("learner").getAllKeys(learnerId)) {
        await tx.objectStore("outbox").delete(eventsOf(id));
        await tx.objectStore("sittings").delete(id);
      }
      await tx.objectStore("programs").delete(learnerId);
      await tx.objectStore("learners").delete(learnerId);
      return true;
    },
    STRICT,
  );
  if (!removed) return;
  purgeLocalStorage(learnerId);
  forgetFiles(await dropUnusedFiles(store));
  store.announce();
}

/** Does nothing while any of the learner's play is open or unsent. */
export const forgetLearner = (store: Store, learnerId: string) =>
  removeLearner(store, learnerId, { spareUnsent: true });

/** Asks about everyone here, because nobody on a shared tablet may choose an erased learner again. */
export async function purgeErased(store: Store, api: Api): Promise<void> {
  const waiting = await listLearners(store);
  while (waiting.length > 0) {
    const learners = waiting.splice(0, CREDENTIALS_AT_ONCE);
    const erased = await api.erased(learners.map(({ credential }) => credential));
    for (const [index, { id }] of learners.entries()) {
      if (!erased[index]) continue;
      // First, so that no entry which was set aside can be saved again afterwards.
      purgeLocalStorage(id);
      await removeLearner(store, id, { spareUnsent: false });
    }
  }
}

/** Asks at once, on reconnecting, now and then, and whenever the server refuses a learner's link. */
export function watchForErasure(store: Store, api: Api): void {
  // With no network, the next of these asks again.
  const ask = () => purgeErased(store, api).catch(() => null);
  let refused = "";
  store.subscribe(async () => {
    const learners = await listLearners(store).catch(() => []);
    const before = refused;
    refused = learners.flatMap(({ id, revoked }) => (revoked ? id : [])).join();
    if (refused && refused !== before) await ask();
  });
  addEventListener("online", ask);
  setInterval(ask, ASK_AGAIN_MS);
  void ask();
}
