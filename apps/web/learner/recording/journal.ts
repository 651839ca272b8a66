import type { PlaySessionHeader } from "@playpath/game-core";
import { contactOf } from "@/learner/program/clock";
import { type Lease, type Sitting, STRICT, type Store } from "@/learner/storage/store";
import { localEntries } from "@/shared/browser/local-storage";
import { kindOf, Problem } from "@/shared/play/problem";
import { type Entry, type Journal, RENEWAL_MS } from "@/shared/play/runner";

interface Author {
  readonly tab: string;
  readonly learnerId: string;
  readonly header: PlaySessionHeader;
}

/** An entry with all that any page needs to save it, once. */
interface Draft extends Author, Entry {
  readonly number: number;
  /** Whether an earlier entry has created the play session. */
  readonly created: boolean;
}

/** Local storage is the one place that a page can write to in the instant that it is left. */
const SET_ASIDE = "playpath.set-aside.";

function owned(sitting: Sitting | undefined, tab: string): Sitting {
  if (sitting?.lease?.tab !== tab) throw new Problem("taken_over");
  return sitting;
}

async function save(store: Store, draft: Draft): Promise<void> {
  const { tab, learnerId, header, events, ending, summary, number, created } = draft;
  await store.write(
    ["sittings", "outbox", "programs"],
    async (tx) => {
      const sittings = tx.objectStore("sittings");
      async function opening() {
        const fetched = await tx.objectStore("programs").get(learnerId);
        const orders = (await sittings.getAll()).map((other) => other.order);
        return { order: 1 + Math.max(0, ...orders), contact: fetched && contactOf(fetched) };
      }
      const kept = await sittings.get(header.id);
      if ((kept?.lastEntry ?? 0) >= number) return;
      const { order, contact } = kept || created ? owned(kept, tab) : await opening();
      const lease = ending.length > 0 ? { tab, renewedAt: Date.now() } : null;
      const sitting = { header, learnerId, order, contact, summary, ending, lease };
      await sittings.put({ ...sitting, lastEntry: number });
      for (const event of events) await tx.objectStore("outbox").put(event);
    },
    STRICT,
  );
  if (events.length > 0) store.announce();
}

/** Saves the entries that pages had in hand as they were left. */
async function saveSetAside(store: Store): Promise<void> {
  for (const [key, text] of localEntries().filter(([key]) => key.startsWith(SET_ASIDE))) {
    try {
      await save(store, JSON.parse(text));
    } catch (error) {
      // One that is damaged, or whose play session has ended, can never be saved.
      if (kindOf(error) === "storage") throw error;
    }
    localStorage.removeItem(key);
  }
}

/** Writes one play session on behalf of one tab. The first entry creates it. */
export function openJournal(store: Store, author: Author): Journal {
  const { tab, learnerId, header } = author;
  let created = false;
  let draft: Draft | undefined;

  const setAside = () =>
    localStorage.setItem(`${SET_ASIDE}${header.id}.${learnerId}`, JSON.stringify(draft));

  return {
    async write(entry) {
      draft = { ...author, ...entry, number: (draft?.number ?? 0) + 1, created };
      // It goes on listening after a failure, since the entry is still unsaved.
      addEventListener("pagehide", setAside);
      await save(store, draft);
      removeEventListener("pagehide", setAside);
      created = true;
    },

    async renew() {
      if (!created) return;
      await store.write(["sittings"], async (tx) => {
        const sitting = owned(await tx.store.get(header.id), tab);
        await tx.store.put({ ...sitting, lease: { tab, renewedAt: Date.now() } });
      });
    },
  };
}

export const LEASE_MS = 8_000;

/** Either way, so that setting the clock back does not keep a dead tab's lease alive. */
const hasExpired = ({ renewedAt }: Lease) => Math.abs(Date.now() - renewedAt) >= LEASE_MS;

/** Appends the stored ending to each play session whose tab has stopped renewing its lease. */
export async function endAbandoned(store: Store, thisTab: string): Promise<void> {
  await saveSetAside(store);
  const ended = await store.write(
    ["sittings", "outbox"],
    async (tx) => {
      const abandoned = (await tx.objectStore("sittings").getAll()).filter(
        ({ lease }) => lease && lease.tab !== thisTab && hasExpired(lease),
      );
      for (const sitting of abandoned) {
        for (const event of sitting.ending) await tx.objectStore("outbox").add(event);
        await tx.objectStore("sittings").put({ ...sitting, ending: [], lease: null });
      }
      return abandoned.length;
    },
    STRICT,
  );
  if (ended > 0) store.announce();
}

/** Keeps looking, because after a quick reload the old page's lease has yet to expire. */
export function watchLeases(store: Store, thisTab: string): () => void {
  const look = () => endAbandoned(store, thisTab).catch(console.warn);
  const timer = setInterval(look, RENEWAL_MS);
  void look();
  return () => clearInterval(timer);
}
