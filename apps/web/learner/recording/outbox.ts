import { type RecordedEvent, UPLOAD_LIMITS, type Upload } from "@playpath/game-core";
import type { Api } from "@/learner/api";
import { asLearner, listLearners, markRevoked } from "@/learner/storage/learners";
import { eventsOf, inStartOrder, type Sitting, type Store } from "@/learner/storage/store";

const FIRST_RETRY_MS = 1_000;
const LONGEST_RETRY_MS = 30_000;

const bytesOf = (value: unknown) => new TextEncoder().encode(JSON.stringify(value)).length;

/** As many of the first events as fit in one request, and always at least one. */
function batchOf({ header, contact }: Sitting, waiting: readonly RecordedEvent[]): Upload {
  const empty: Upload = {
    playSession: header,
    events: [],
    sentAt: new Date().toISOString(),
    contact,
  };
  let bytes = bytesOf(empty);
  const events = waiting.filter((event, index) => {
    bytes += bytesOf(event) + ",".length;
    return index === 0 || bytes <= UPLOAD_LIMITS.bytes;
  });
  return { ...empty, events };
}

/** Deletes each batch once `send` has had it acknowledged. */
export async function drain(
  store: Store,
  sitting: Sitting,
  send: (upload: Upload) => Promise<unknown>,
) {
  for (;;) {
    const waiting = await store.read(["outbox"], (tx) =>
      tx.store.getAll(eventsOf(sitting.header.id), UPLOAD_LIMITS.events),
    );
    if (waiting.length === 0) return;
    const upload = batchOf(sitting, waiting);
    await send(upload);

    await store.write(["outbox"], (tx) =>
      Promise.all(upload.events.map((event) => tx.store.delete([event.playSessionId, event.seq]))),
    );
    store.announce();
  }
}

export const sittingsOf = async ({ read }: Store, learnerId: string) =>
  inStartOrder(await read(["sittings"], (tx) => tx.store.index("learner").getAll(learnerId)));

/** False if anything is left. A play session that cannot be sent holds up no other. */
export async function sendUnsent(store: Store, api: Api): Promise<boolean> {
  let allSent = true;
  for (const learner of await listLearners(store)) {
    const send = (upload: Upload) =>
      asLearner(store, api, learner, async (credential) => {
        const { held } = await api.upload(credential, upload);
        if (held > 0) await markRevoked(store, { ...learner, credential });
      });
    for (const sitting of await sittingsOf(store, learner.id)) {
      await drain(store, sitting, send).catch(() => {
        allSent = false;
      });
    }
  }
  return allSent;
}

/** How many of a learner's play sessions have events that the server has not acknowledged. */
export const countUnsent = ({ read }: Store, learnerId: string) =>
  read(["sittings", "outbox"], async (tx) => {
    const ids = await tx.objectStore("sittings").index("learner").getAllKeys(learnerId);
    const counts = await Promise.all(ids.map((id) => tx.objectStore("outbox").count(eventsOf(id))));
    return counts.filter((count) => count > 0).length;
  });

/** Sends at once, after each change to the store, and with back-off after a failure. */
export function startOutbox(store: Store, api: Api) {
  let sending = false;
  let askedAgain = false;
  let retryMs = FIRST_RETRY_MS;
  let retry: ReturnType<typeof setTimeout> | undefined;

  async function flush(): Promise<void> {
    clearTimeout(retry);
    askedAgain = sending;
    if (sending) return;
    sending = true;
    const allSent = await sendUnsent(store, api).catch(() => false);
    sending = false;
    if (allSent) retryMs = FIRST_RETRY_MS;
    if (askedAgain) return flush();
    if (allSent) return;
    retry = setTimeout(flush, retryMs);
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }

  store.subscribe(flush);
  void flush();
  return { flush };
}
