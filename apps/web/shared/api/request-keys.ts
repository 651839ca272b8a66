import { LIVE_TIMING } from "@playpath/game-core";
import { randomId } from "./random";

// The page's half of "one effect": a request that repeats the last one carries the same key.

export const REQUEST_KEY_HEADER = "idempotency-key";

/** Marks a request that a page may have made by itself, so that it does not put off idle sign-out. */
export const BACKGROUND_HEADER = "x-playpath-background";

/** Posts that only read, or that name what they make. They need no key, and no receipt is kept. */
const REPEATABLE = [
  "/club.finishDaily",
  "/club.recoveryCode",
  "/club.startDaily",
  "/club.sync",
  "/exports.size",
  "/learners.similar",
  "/live.ticket",
  "/play.erased",
  "/play.received",
  "/play.upload",
  "/preview",
  "/signIn.readLink",
  "/signIn.stay",
];

export const isRepeatable = (path: string) => REPEATABLE.some((ending) => path.endsWith(ending));

/** How the server says that it has had this request, and cannot give its answer. */
const CONFLICT = 409;

/** Only the last: to pause, resume and pause is three changes, whichever answers were lost. */
let last: { what: string; key: string; sentAt: number; isSettled: boolean } | undefined;

/** Until it is settled, the same request is a retry. Just after, it is half of a double click. */
function attemptAt(what: string) {
  const now = performance.now();
  if (last?.what !== what || (last.isSettled && now - last.sentAt > LIVE_TIMING.doubleClickMs)) {
    last = { what, key: randomId(), sentAt: now, isSettled: false };
  }
  last.sentAt = now;
  return last;
}

/** As `fetch`, for every request that can change something. */
export async function fetchOnce(url: RequestInfo | URL, init: RequestInit = {}): Promise<Response> {
  const { method, body } = init;
  if (method !== "POST" || isRepeatable(`${url}`.replace(/\?.*/, ""))) return fetch(url, init);
  // The server tells two files of one size apart.
  const attempt = attemptAt(`${url} ${body instanceof Blob ? body.size : body}`);
  const headers = new Headers(init.headers);
  headers.set(REQUEST_KEY_HEADER, attempt.key);
  const response = await fetch(url, { ...init, headers });
  // An answer can be lost after its headers have come.
  await response.clone().arrayBuffer();
  attempt.isSettled = response.ok || response.status === CONFLICT;
  return response;
}
