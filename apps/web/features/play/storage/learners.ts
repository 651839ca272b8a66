import { type Invitation, linkDigest } from "@playpath/game-core";
import type { Api } from "../api";
import { atomically, type PairedLearner, STRICT, type Store } from "./store";

export const listLearners = async ({ db }: Store) =>
  (await db.getAll("learners")).sort((a, b) => a.pairedAt - b.pairedAt);

/** Gives the id of the link's learner, pairing only if this device does not hold the link. */
export async function admitLearner(store: Store, api: Api, link: Invitation): Promise<string> {
  const digest = linkDigest(link);
  const held = (await listLearners(store)).find((learner) => learner.links.includes(digest));
  if (held) return held.id;

  const { learnerId: id, credential, avatar } = await api.pair(link);
  const tx = store.db.transaction("learners", "readwrite", STRICT);
  await atomically(tx, async () => {
    const known = (await tx.store.get(id)) ?? { pairedAt: Date.now(), lastRequest: 0, links: [] };
    const links = [...known.links, digest];
    await tx.store.put({
      ...known,
      id,
      avatar,
      credential,
      links,
      invitation: link,
      revoked: false,
    });
  });
  store.announce();
  return id;
}

/** Keeps the credential, which can still upload. A newer credential is left alone. */
export async function markRevoked(store: Store, { id, credential }: PairedLearner): Promise<void> {
  const tx = store.db.transaction(["learners", "programs"], "readwrite");
  const changed = await atomically(tx, async () => {
    const learner = await tx.objectStore("learners").get(id);
    if (learner?.credential !== credential || learner.revoked) return false;
    await tx
      .objectStore("learners")
      .put({ ...learner, revoked: true, links: [], invitation: null });
    await tx.objectStore("programs").delete(id);
    return true;
  });
  if (changed) store.announce();
}
