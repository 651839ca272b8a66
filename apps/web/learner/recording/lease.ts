import { type Lease, STRICT, type Store } from "@/learner/storage/store";
import { RENEWAL_MS } from "@/shared/play/runner";
import { saveSetAside } from "./journal";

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
