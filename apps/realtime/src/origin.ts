import type { IncomingHttpHeaders } from "node:http";

/**
 * CORS does not cover WebSockets, so another site's page is turned away here. A request without an
 * Origin is same-origin polling, or comes from no browser at all.
 */
export function isOwnOrigin(headers: IncomingHttpHeaders, publicUrl: string | undefined): boolean {
  const { origin } = headers;
  if (origin === undefined || origin === publicUrl) return true;
  return (
    URL.canParse(origin) && new URL(origin).host === (headers["x-forwarded-host"] ?? headers.host)
  );
}
