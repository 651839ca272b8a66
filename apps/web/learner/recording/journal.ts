import type { PlaySessionHeader } from "@playpath/game-core";
import { contactOf } from "@/learner/program/clock";
import { type Sitting, STRICT, type Store } from "@/learner/storage/store";
import { localEntries } from "@/shared/browser/local-storage";
import { kindOf, Problem } from "@/shared/play/problem";
import type { Entry, Journal } from "@/shared/play/runner";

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
export async function saveSetAside(store: Store): Promise<void> {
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
