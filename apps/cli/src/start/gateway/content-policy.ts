import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { z } from "zod";

const manifestSchema = z.object({
  /** In the order in which Next tries them. */
  routes: z.array(
    z.object({ page: z.string(), regex: z.string().transform((text) => RegExp(text)) }),
  ),
  /** Hashes of each prerendered page's inline scripts, by its path. */
  scripts: z
    .record(z.string(), z.array(z.string()))
    .transform((all) => new Map(Object.entries(all))),
  /** Hashes of every page's inline styles. */
  styles: z.array(z.string()),
});

/** Written by `scripts/bundle/web-manifest.js`. */
export type WebBuild = z.infer<typeof manifestSchema>;

export const readWebBuild = (file: string): WebBuild =>
  manifestSchema.parse(JSON.parse(readFileSync(file, "utf8")));

export const POLICY_HEADER = "content-security-policy";

/** For whatever is not a page. */
export const NOTHING_ALLOWED =
  "default-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

/** It holds no data and changes nothing, and staff pages show it in a frame. */
const FRAMED_PAGE = "/preview";

/** Next answers with this, under any path, when a page cannot be rendered at all. */
const FAILURE_PAGE = "/_global-error";

const quoted = (sources: string[]) => sources.map((source) => `'${source}'`).join(" ");

/**
 * A prerendered page has no nonce, since caches and the service worker keep it. `next dev` has
 * no build, and its React needs `eval`.
 */
function inlineScripts(path: string, build: WebBuild | undefined): string[] {
  const nonce = `nonce-${randomBytes(16).toString("base64")}`;
  if (!build) return [nonce, "unsafe-eval"];
  return build.scripts.get(path) ?? [nonce, ...(build.scripts.get(FAILURE_PAGE) ?? [])];
}

/**
 * The policy for an answer of the web app, which may replace it with one of its own. Next finds
 * the nonce in the request's copy, and puts it on the scripts that it writes.
 */
export function contentPolicy(path: string, build: WebBuild | undefined): string {
  if (/^\/(api|_next\/static)\//.test(path)) return NOTHING_ALLOWED;
  return [
    "default-src 'self'",
    `script-src ${quoted(["self", ...inlineScripts(path, build)])}`,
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
