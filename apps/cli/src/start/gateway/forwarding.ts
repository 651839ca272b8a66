import { once } from "node:events";
import {
  Agent,
  request as ask,
  type IncomingHttpHeaders,
  type IncomingMessage,
  type ServerResponse,
} from "node:http";
import { type BlockList, isIP, type Socket } from "node:net";
import { buffer } from "node:stream/consumers";
import { createProxyServer } from "httpxy";
import { familyOf, isLoopback, withoutBrackets } from "../../base/network";
import type { Settings } from "../../installation/settings";

/** Endings that local networks give to a machine's name, and that nobody can register. */
const PRIVATE_SUFFIXES = ["", ".local", ".lan", ".home", ".home.arpa", ".internal", ".localdomain"];

/**
 * Which Host headers to answer. A hostile page can point a name of its own at this machine (DNS
 * rebinding), so unknown names are refused. An address cannot be repointed, so any is accepted,
 * which keeps port forwarding and containers working.
 */
export function hostCheck(
  { host, publicUrl }: Pick<Settings, "host" | "publicUrl">,
  machineName: string,
): (header: string) => boolean {
  const machine = machineName.toLowerCase();
  const names = new Set([
    host,
    machine,
    ...PRIVATE_SUFFIXES.map((suffix) => machine.replace(/\..*/, "") + suffix),
    ...(publicUrl ? [new URL(publicUrl).hostname] : []),
  ]);
  return (header) => {
    const name = /^(\[[\da-f:.]+\]|[\w.-]+?)\.?(?::\d{1,5})?$/.exec(header.toLowerCase())?.[1];
    if (name === undefined || !URL.canParse(`http://${header}`)) return false;
    return isIP(withoutBrackets(name)) !== 0 || isLoopback(name) || names.has(name);
  };
}

/**
 * The headers to hand to a service. The services believe `x-forwarded-*`, so whatever the client
 * said there is replaced.
 */
export function forwardedHeaders(
  headers: IncomingHttpHeaders,
  peer: string,
  { publicUrl, trustedProxies }: Pick<Settings, "publicUrl" | "trustedProxies">,
): IncomingHttpHeaders {
  const origin = originOf(headers.host ?? "", publicUrl);
  const kept = Object.entries(headers).filter(
    ([name]) => !/^(x-forwarded-.*|forwarded|x-real-ip)$/.test(name),
  );
  return {
    ...Object.fromEntries(kept),
    "x-forwarded-for": clientAddress(
      peer,
      String(headers["x-forwarded-for"] ?? ""),
      trustedProxies,
    ),
    "x-forwarded-host": origin.host,
    "x-forwarded-proto": origin.protocol.replace(":", ""),
    "x-forwarded-port": origin.port || (origin.protocol === "https:" ? "443" : "80"),
  };
}

/** Playpath itself speaks plain HTTP, so only PUBLIC_URL can say that the browser used HTTPS. */
function originOf(host: string, publicUrl: string | undefined): URL {
  const isPublic =
    publicUrl?.startsWith("https:") && new URL(`https://${host}`).origin === publicUrl;
  return new URL(`${isPublic ? "https" : "http"}://${host}`);
}

/** Each proxy appends the address that it heard from, so the list is believed from its end. */
function clientAddress(peer: string, forwardedFor: string, proxies: BlockList): string {
  let client = plain(peer);
  for (const hop of forwardedFor.split(",").map(plain).reverse()) {
    if (!isIP(hop) || !proxies.check(client, familyOf(client))) break;
    client = hop;
  }
  return client;
}

/** A dual-stack socket reports an IPv4 peer as `::ffff:192.0.2.1`. */
function plain(address: string): string {
  return address.trim().replace(/^::ffff:(?=\d+\.)/i, "");
}

/** Under the services' five seconds, so that no request is sent on a connection as it closes. */
const IDLE_MS = 2_000;

const LONGEST_ANSWER_MS = 60_000;

const isChunked = ({ headers }: Pick<IncomingMessage, "headers">) => "transfer-encoding" in headers;

const OF_ONE_HOP = new Set(["connection", "expect", "keep-alive", "transfer-encoding"]);

const endToEnd = ({ headers }: IncomingMessage) =>
  Object.entries(headers).filter(([name]) => !OF_ONE_HOP.has(name));

/** Passes requests to a service, and its answers back. */
export function openRelay() {
  const pooled = new Agent({ keepAlive: true, timeout: IDLE_MS });
  const usedOnce = new Agent({ keepAlive: false });
  const proxy = createProxyServer();

  // httpxy asks a service to close the connection after a chunked request, so that none is used
  // again. One that refused the body early would close it mid-write, and its answer be lost.
  proxy.on("proxyReq", (outgoing, request) => {
    if (isChunked(request)) outgoing.setHeader("connection", "keep-alive");
  });

  return {
    request(request: IncomingMessage, response: ServerResponse, target: string) {
      // Node has already told the client to continue.
      delete request.headers.expect;
      return proxy.web(request, response, {
        target,
        agent: isChunked(request) ? usedOnce : pooled,
      });
    },
    /** Settles when the service has finished, whether the client has left or reads slowly. */
    async whole(request: IncomingMessage, body: Buffer, response: ServerResponse, target: string) {
      const { method, url: path } = request;
      const headers = { ...Object.fromEntries(endToEnd(request)), "content-length": body.length };
      const signal = AbortSignal.timeout(LONGEST_ANSWER_MS);
      const outgoing = ask(target, { method, path, headers, signal, agent: pooled });
      // A failure after the headers also ends the reading of the body.
      outgoing.on("error", () => {}).end(body);
      const [answer] = (await once(outgoing, "response")) as [IncomingMessage];
      const answered = await buffer(answer);
      for (const [name, value = ""] of endToEnd(answer)) response.setHeader(name, value);
      response.writeHead(answer.statusCode ?? 502).end(answered);
    },
    upgrade: (request: IncomingMessage, socket: Socket, head: Buffer, target: string) =>
      proxy.ws(request, socket, { target }, head),
    close(): void {
      pooled.destroy();
      usedOnce.destroy();
    },
  };
}
