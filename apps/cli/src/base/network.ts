import { once } from "node:events";
import { BlockList, createServer, isIP, isIPv6, type Server } from "node:net";
import { networkInterfaces } from "node:os";
import { CommandError, systemCode } from "./errors";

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

/** Resolves with the port, which the system chooses when asked for 0. */
export async function listen(server: Server, port: number, host: string): Promise<number> {
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    throw new CommandError(explain(systemCode(error), port, host), { cause: error });
  }
  const address = server.address();
  return typeof address === "object" && address ? address.port : port;
}

export async function freeLoopbackPort(): Promise<number> {
  const probe = createServer();
  const port = await listen(probe, 0, "127.0.0.1");
  await once(probe.close(), "close");
  return port;
}

function explain(code: string | undefined, port: number, host: string): string {
  switch (code) {
    case "EADDRINUSE":
      return `Port ${port} is already in use. Stop what is using it, or choose another with --port.`;
    case "EACCES":
      return `This user may not listen on port ${port}. Choose another with --port.`;
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return `${host} is not an address of this machine. Use --host 0.0.0.0 for all of them.`;
    default:
      return `Could not listen on ${host}, port ${port} (${code}).`;
  }
}
