/** Whether a link will open on another device, and if not, why. */
export type Reach =
  | "other_devices"
  /** The server listens on loopback alone. */
  | "this_computer_only"
  /** The server listens on the network, but the link's address names this computer. */
  | "local_address"
  /** `PUBLIC_URL` names the network, but the server listens on loopback and no proxy is seen. */
  | "not_listening";

const isLoopback = (host: string) =>
  /^(.+\.)?localhost\.?$|^127(\.\d+){3}$|^\[?::1\]?$/i.test(host);

const isUnspecified = (host: string) => host === "0.0.0.0" || host === "[::]";

export function linkAddress(server: {
  publicUrl: string | undefined;
  listenHost: string;
  requestOrigin: string;
}): { origin: string; reach: Reach } {
  const { origin, hostname, protocol } = new URL(server.publicUrl ?? server.requestOrigin);
  const listening = !isLoopback(server.listenHost);
  if (isLoopback(hostname) || isUnspecified(hostname)) {
    return { origin, reach: listening ? "local_address" : "this_computer_only" };
  }
  // Playpath serves no HTTPS itself, so an https address means that a proxy stands in front.
  const proxied = protocol === "https:" || origin === new URL(server.requestOrigin).origin;
  return { origin, reach: listening || proxied ? "other_devices" : "not_listening" };
}
