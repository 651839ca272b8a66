import type { TrackerFiles } from "./protocol";

/** Fixed when the page is built, so that a page never runs the worker of another build. */
export function trackerFiles(): TrackerFiles {
  const listed = process.env.NEXT_PUBLIC_TRACKER_FILES;
  if (!listed) throw new Error("The head tracker was not built. Use npm run dev or npm run build.");
  return JSON.parse(listed);
}

const CACHE = "playpath-tracker";

let stocking: Promise<boolean> | undefined;

async function stock(): Promise<void> {
  const files = Object.values(trackerFiles());
  const cache = await caches.open(CACHE);
  // One by one, so that a connection which keeps dropping still gets there in the end.
  for (const { path, integrity } of files) {
    if (await cache.match(path, { ignoreVary: true })) continue;
    await cache.add(new Request(path, { integrity, cache: "no-store", credentials: "omit" }));
  }
  for (const kept of await cache.keys()) {
    if (!files.some(({ path }) => kept.url.endsWith(path))) await cache.delete(kept);
  }
}

/** Brings the tracker to this device for the service worker to serve. True once all of it is here. */
export async function stockTracker(): Promise<boolean> {
  if (process.env.NODE_ENV !== "production" || !("caches" in globalThis)) return false;
  stocking ??= stock()
    .then(() => true)
    .catch((error: unknown) => {
      console.warn(error);
      return false;
    })
    .finally(() => {
      stocking = undefined;
    });
  return stocking;
}
