import { type Invitation, linkDigest } from "@playpath/game-core";
import type { Api } from "@/learner/api";
import { kindOf, Problem } from "@/shared/play/problem";
import { type PairedLearner, STRICT, type Store } from "./store";

export const listLearners = async ({ read }: Store) =>
  (await read(["learners"], (tx) => tx.store.getAll())).sort((a, b) => a.pairedAt - b.pairedAt);

const readLearner = ({ read }: Store, id: string) => read(["learners"], (tx) => tx.store.get(id));

/** Gives the id of the link's learner, pairing only if this device does not hold the link. */
export async function admitLearner(store: Store, api: Api, link: Invitation): Promise<string> {
  const digest = linkDigest(link);
  const held = (await listLearners(store)).find((learner) => learner.links.includes(digest));
  return held ? held.id : pair(store, api, link);
}

export async function pair(store: Store, api: Api, link: Invitation): Promise<string> {
  const { learnerId: id, credential, avatar } = await api.pair(link);
  await store.write(
    ["learners"],
    async (tx) => {
      const known = (await tx.store.get(id)) ?? { pairedAt: Date.now(), lastRequest: 0, links: [] };
      const links = [...new Set([...known.links, linkDigest(link)])];
      await tx.store.put({
        ...known,
        id,
        avatar,
        credential,
        links,
        invitation: link,
        revoked: false,
        forgotten: false,
      });
    },
    STRICT,
  );
  await separateAvatars(store, api);
  store.announce();
  return id;
}

/**
 * Has the clinic give another avatar to whoever came to this device with one that was here already.
 * Without the clinic it does nothing, and the chooser numbers them until the next try.
 */
export async function separateAvatars(store: Store, api: Api): Promise<void> {
  // This device's copies may be out of date, so the first round only asks, and changes nobody's.
  for (const insist of [false, true]) {
    for (const { id } of (await listLearners(store)).toReversed()) {
      const learners = await listLearners(store);
      const learner = learners.find((one) => one.id === id);
      const others = new Set(learners.filter((one) => one !== learner).map(({ avatar }) => avatar));
      if (!learner || learner.revoked || !others.has(learner.avatar)) continue;
      const avatar = await api
        .avatar(learner.credential, insist ? [...others] : [])
        .catch(() => null);
      if (!avatar || avatar === learner.avatar) continue;

      await store.write(["learners"], async (tx) => {
        const current = await tx.store.get(id);
        if (current) await tx.store.put({ ...current, avatar });
      });
      store.announce();
    }
  }
}

/**
 * Keeps the credential: a revoked one can still upload, and a forgotten one may be known again after
 * another restore, as may its link. A newer credential is left alone.
 */
export async function markRevoked(
  store: Store,
  { id, credential }: PairedLearner,
  forgotten = false,
): Promise<void> {
  const changed = await store.write(["learners", "programs"], async (tx) => {
    const learner = await tx.objectStore("learners").get(id);
    if (learner?.credential !== credential) return false;
    if (learner.revoked && !learner.forgotten === !forgotten) return false;
    const invitation = forgotten ? learner.invitation : null;
    await tx
      .objectStore("learners")
      .put({ ...learner, revoked: true, forgotten, links: [], invitation });
    // The program names the language in which to say what must be done.
    if (!forgotten) await tx.objectStore("programs").delete(id);
    return true;
  });
  if (changed) store.announce();
}

/** By the credential that they replace, so that an upload and a fetch share one. */
const pairings = new Map<string, Promise<unknown>>();

/** Pairs again by the link that was last used here. If that fails too, the learner is forgotten. */
async function pairAgain(store: Store, api: Api, refused: PairedLearner): Promise<void> {
  const learner = await readLearner(store, refused.id);
  if (learner?.credential !== refused.credential) return;
  try {
    // Only once: a code that is tried again and again would use up its whole school's tries.
    if (learner.revoked || !learner.invitation) throw new Problem("unknown_link");
    await pair(store, api, learner.invitation);
  } catch (error) {
    if (kindOf(error) !== "unknown_link") throw error;
    await markRevoked(store, learner, true);
  }
}

/**
 * Asks the clinic something with a learner's credential, and acts on its refusal. A clinic that
 * was restored from a backup does not know the devices that were paired since.
 */
export async function asLearner<T>(
  store: Store,
  api: Api,
  learner: PairedLearner,
  ask: (credential: string) => Promise<T>,
): Promise<T> {
  const { id, credential } = learner;
  try {
    return await ask(credential);
  } catch (error) {
    if (kindOf(error) === "revoked") await markRevoked(store, learner);
    if (kindOf(error) !== "forgotten") throw error;
    const pairing =
      pairings.get(credential) ??
      pairAgain(store, api, learner).finally(() => pairings.delete(credential));
    pairings.set(credential, pairing);
    await pairing;
    const paired = await readLearner(store, id);
    if (!paired || paired.credential === credential) throw error;
    return ask(paired.credential);
  }
}
