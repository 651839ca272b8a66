import { randomBytes } from "node:crypto";
import type { WebBuild } from "./web-build";

export const POLICY_HEADER = "content-security-policy";

/** For whatever is not a page. */
export const NOTHING_ALLOWED =
  "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** It holds no data and changes nothing, and staff pages show it in a frame. */
const FRAMED_PAGE = "/preview";

const quoted = (sources: string[]) => sources.map((source) => `'${source}'`).join(" ");

/**
 * The policy for an answer of the web app, which may replace it with one of its own. Next finds
 * the nonce in the request's copy, and puts it on the scripts that it writes. A prerendered page
 * gets none, since caches and the service worker keep it: its scripts are allowed by their hashes.
 * There is no build under `next dev`, whose React needs `eval` and which adds styles as it goes.
 */
export function contentPolicy(path: string, build: WebBuild | undefined): string {
  if (/^\/(api|_next\/static)\//.test(path)) return NOTHING_ALLOWED;
  const nonce = build?.prerendered.includes(path)
    ? []
    : [`nonce-${randomBytes(16).toString("base64")}`];
  return [
    "default-src 'self'",
    `script-src ${quoted(["self", ...nonce, ...(build?.scripts ?? ["unsafe-eval"])])}`,
    `style-src ${quoted(["self", ...(build?.styles ?? ["unsafe-inline"])])}`,
    // React writes the `style` prop as an attribute when it renders on the server.
    "style-src-attr 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "media-src 'self' blob: data:",
    "manifest-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    `frame-ancestors ${path === FRAMED_PAGE ? "'self'" : "'none'"}`,
  ].join("; ");
}
