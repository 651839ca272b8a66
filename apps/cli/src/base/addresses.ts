import { BlockList, isIP, isIPv6 } from "node:net";
import { networkInterfaces } from "node:os";

const LOOPBACK = new BlockList();
LOOPBACK.addSubnet("127.0.0.0", 8);
LOOPBACK.addAddress("::1", "ipv6");

export function familyOf(address: string): "ipv4" | "ipv6" {
  return isIPv6(address) ? "ipv6" : "ipv4";
}

export const urlIn = (text: string) => (URL.canParse(text) ? new URL(text) : undefined);

/** A URL writes an IPv6 address in brackets. */
export function withoutBrackets(host: string): string {
  return host.replace(/^\[(.*)\]$/, "$1");
}

export function isLoopback(host: string): boolean {
  const bare = withoutBrackets(host);
  if (isIP(bare)) return LOOPBACK.check(bare, familyOf(bare));
  return bare === "localhost" || bare.endsWith(".localhost");
}

export interface ListeningUrls {
  local: string;
  /** The machine's other addresses, when it listens on all of them. */
  network: string[];
}

export function listeningUrls(host: string, port: number): ListeningUrls {
  const urlOf = (name: string) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}`;
  if (host !== "0.0.0.0" && host !== "::") return { local: urlOf(host), network: [] };
  const network = Object.values(networkInterfaces())
    .flatMap((addresses) => addresses ?? [])
    .filter(({ family, internal }) => family === "IPv4" && !internal)
    .map(({ address }) => urlOf(address));
  return { local: urlOf("127.0.0.1"), network };
}
