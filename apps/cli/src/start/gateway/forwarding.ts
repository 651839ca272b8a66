import type { IncomingHttpHeaders } from "node:http";
import { type BlockList, isIP } from "node:net";
import { familyOf, isLoopback, withoutBrackets } from "../../base/addresses";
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
