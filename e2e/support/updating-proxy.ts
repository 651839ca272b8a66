import { createHash } from "node:crypto";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, request } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { ROOT } from "./command";

export const BUILT_WEB = `${ROOT}apps/web/dist/apps/web/.next`;

const POLICY = "content-security-policy";

/** A newer build's policy would allow its own inline scripts. */
const hashesIn = (html: string) =>
  [...html.matchAll(/<script>(.*?)<\/script>/gs)]
    .map(([, script = ""]) => `'sha256-${createHash("sha256").update(script).digest("base64")}'`)
    .join(" ");

/** Stands before a server, and after `update()` passes its shell off as a newer build's. */
export async function startUpdatingProxy(target: string) {
  const buildId = readFileSync(`${BUILT_WEB}/BUILD_ID`, "utf8");
  const nextBuildId = "n".repeat(buildId.length);
  let updated = false;

  const proxy = createServer((incoming, outgoing) => {
    const { method, url = "/" } = incoming;
    const { "if-none-match": _tag, "if-modified-since": _time, ...headers } = incoming.headers;
    const options = { method, headers: { ...headers, "accept-encoding": "identity" } };
    const forwarded = request(target + url, options, async (response) => {
      const { statusCode = 502, headers } = response;
      if (!updated || !["/play", "/play-worker.js"].includes(url)) {
        response.pipe(outgoing.writeHead(statusCode, headers));
        return;
      }
      const body = (await text(response)).replaceAll(buildId, nextBuildId);
      headers[POLICY] = `${headers[POLICY]}`.replace(
        "script-src ",
        `script-src ${hashesIn(body)} `,
      );
      outgoing.writeHead(statusCode, headers).end(body);
    });
    incoming.pipe(forwarded).on("error", () => outgoing.destroy());
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    nextBuildId,
    update() {
      updated = true;
    },
    close: () => proxy.close().closeAllConnections(),
  };
}
