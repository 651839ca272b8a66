import type { PlaySessionHeader, RecordedEvent, Summary } from "@playpath/game-core";
import { Problem } from "../problem";
import { contactOf } from "../program/clock";
import { atomically, type Sitting, STRICT, type Store } from "../storage/store";

export interface Entry {
  readonly events: readonly RecordedEvent[];
  /** Empty once the play session has ended, which gives up the lease. */
  readonly ending: readonly RecordedEvent[];
  readonly summary: Summary;
}

/** Both fail with `taken_over` once another tab has ended the play session. */
export interface Journal {
  write(entry: Entry): Promise<void>;
  renew(): Promise<void>;
}

/** Writes one play session on behalf of one tab. The first entry creates it. */
export function openJournal(
  store: Store,
  { tab, learnerId, header }: { tab: string; learnerId: string; header: PlaySessionHeader },
): Journal {
  let created = false;

  function owned(sitting: Sitting | undefined): Sitting {
    if (sitting?.lease?.tab !== tab) throw new Problem("taken_over");
    return sitting;
  }

  return {
    async write({ events, ending, summary }) {
      const tx = store.db.transaction(["sittings", "outbox", "programs"], "readwrite", STRICT);
      const sittings = tx.objectStore("sittings");
      async function opening() {
        const fetched = await tx.objectStore("programs").get(learnerId);
        const orders = (await sittings.getAll()).map((other) => other.order);
        return { order: 1 + Math.max(0, ...orders), contact: fetched && contactOf(fetched) };
      }
      await atomically(tx, async () => {
        const { order, contact } = created ? owned(await sittings.get(header.id)) : await opening();
        const lease = ending.length > 0 ? { tab, renewedAt: Date.now() } : null;
        await sittings.put({ header, learnerId, order, contact, summary, ending, lease });
        for (const event of events) await tx.objectStore("outbox").add(event);
      });
      created = true;
      if (events.length > 0) store.announce();
    },

    async renew() {
      if (!created) return;
      const tx = store.db.transaction("sittings", "readwrite");
      await atomically(tx, async () => {
        const sitting = owned(await tx.store.get(header.id));
        await tx.store.put({ ...sitting, lease: { tab, renewedAt: Date.now() } });
      });
    },
  };
}
