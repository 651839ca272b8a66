import { TRACKER_PATH } from "../kits/movement/tracking/protocol";
import { SHELL_PATH, TAKE_OVER } from "../learner/offline/protocol";

declare const self: ServiceWorkerGlobalScope;

/** Filled in by the build: its id, and all that the shell can load. */
declare const SHELL: { readonly buildId: string; readonly files: readonly string[] };

const CACHE_PREFIX = "playpath-shell-";
const CACHE = CACHE_PREFIX + SHELL.buildId;

/** Fails unless the whole shell arrives, which leaves the last worker in charge. */
async function keepShell(): Promise<void> {
  const page = await fetch(SHELL_PATH, { cache: "no-store", credentials: "omit" });
  // A school's sign-in page answers 200 too, as does a server that has been updated again.
  if (!page.ok || page.redirected || !(await page.clone().text()).includes(SHELL.buildId)) {
    throw new Error(`${SHELL_PATH} is not the page of build ${SHELL.buildId}`);
  }
  const cache = await caches.open(CACHE);
  await cache.addAll(SHELL.files.map((file) => new Request(file, { credentials: "omit" })));
  await cache.put(SHELL_PATH, page);
}

/** Spares the build before this one, because a page of that build may still be open. */
async function dropOldShells(): Promise<void> {
  const others = (await caches.keys()).filter(
    (name) => name.startsWith(CACHE_PREFIX) && name !== CACHE,
  );
  await Promise.all(others.slice(0, -1).map((name) => caches.delete(name)));
}

/** A page that is open goes on with its own build, and reloads only at home. */
async function takeOverIfAlone(): Promise<void> {
  const windows = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const shells = windows.filter(({ url }) => new URL(url).pathname === SHELL_PATH);
  if (shells.length <= 1) await self.skipWaiting();
}

/** The tracker is no part of the shell: a page stocks it, only where it is needed. */
const mayBeKept = (path: string) =>
  path.startsWith("/_next/static/") || path.startsWith(TRACKER_PATH) || SHELL.files.includes(path);

async function answer(request: Request, path: string): Promise<Response> {
  const kept =
    (await caches.match(path, { cacheName: CACHE, ignoreVary: true })) ??
    (await caches.match(path, { ignoreVary: true }));
  return kept ?? fetch(request);
}

// It does not wait to be asked: a page that an update has broken cannot ask, and its reload must work.
self.addEventListener("install", (event) => event.waitUntil(keepShell().then(takeOverIfAlone)));

self.addEventListener("activate", (event) =>
  event.waitUntil(dropOldShells().then(() => self.clients.claim())),
);

self.addEventListener("message", (event) => {
  if (event.data === TAKE_OVER) event.waitUntil(takeOverIfAlone());
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  const ours = request.mode === "navigate" ? pathname === SHELL_PATH : mayBeKept(pathname);
  if (ours && origin === self.location.origin && request.method === "GET") {
    event.respondWith(answer(request, pathname));
  }
});
