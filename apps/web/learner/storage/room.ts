import { contentOf, STRICT, type Store } from "./store";

const PROBE_KEY = "room";

/** More than the events of a long play session. */
const PROBE_BYTES = 256 * 1024;
const MOST_RANDOM_BYTES = 65_536;

/** Fails now, before play, if a play session might not fit. Random bytes cannot be compressed. */
export async function requireRoom({ write }: Store): Promise<void> {
  const probe = new Uint8Array(PROBE_BYTES);
  for (let start = 0; start < PROBE_BYTES; start += MOST_RANDOM_BYTES) {
    crypto.getRandomValues(probe.subarray(start, start + MOST_RANDOM_BYTES));
  }
  await write(["files"], (tx) => tx.store.put(probe, PROBE_KEY), STRICT);
  await write(["files"], (tx) => tx.store.delete(PROBE_KEY));
}

/** Deletes the content that no learner's program uses any longer, and says which. */
export const dropUnusedFiles = ({ write }: Store) =>
  write(["programs", "files"], async (tx) => {
    const programs = await tx.objectStore("programs").getAll();
    const content = programs.flatMap(({ program }) => contentOf(program));
    const used = new Set(content.flatMap(({ files }) => Object.values(files)));
    const unused = (await tx.objectStore("files").getAllKeys()).filter(
      (sha256) => !used.has(sha256),
    );
    await Promise.all(unused.map((sha256) => tx.objectStore("files").delete(sha256)));
    return unused;
  });

let askedToPersist = false;

/** Asks the browser not to evict unsent play. Firefox asks the user, so once is enough. */
export function askToPersist(): void {
  if (askedToPersist) return;
  askedToPersist = true;
  // A page on plain HTTP has no `navigator.storage`.
  navigator.storage?.persist?.().catch(console.warn);
}
