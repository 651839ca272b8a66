import { networkOf } from "@playpath/clinic/club-traffic";
import type { Server, Socket } from "socket.io";
import { addressOf } from "./club-traffic";

type Connection = Socket["conn"];

/** Connections that have not yet said whose they are. */
const MOST_UNNAMED = { address: 1_000, all: 4_000 };
/** A connection serves one participant, who may be refused and ask again. */
const MOST_JOIN_REQUESTS = 5;
/** Socket.IO's packet type for a request to join a namespace. */
const JOIN_REQUEST = "0";

/**
 * Bounds the connections that anyone can open, before a namespace has admitted them. The oldest
 * makes way, so that no crowd can shut out a learner's device, which is admitted at once.
 */
export function limitConnections(io: Server, most = MOST_UNNAMED) {
  const unnamed = new Set<Connection>();
  const byNetwork = new Map<string, Set<Connection>>();
  const forgetters = new WeakMap<Connection, () => void>();

  function closeOldest([oldest]: Set<Connection>): void {
    if (!oldest) return;
    forgetters.get(oldest)?.();
    oldest.close(true);
  }

  io.engine.on("connection", (connection: Connection) => {
    const network = networkOf(addressOf(connection.request));
    const neighbours = byNetwork.get(network) ?? new Set();
    byNetwork.set(network, neighbours.add(connection));
    unnamed.add(connection);
    function forget(): void {
      unnamed.delete(connection);
      if (neighbours.delete(connection) && neighbours.size === 0) byNetwork.delete(network);
    }
    forgetters.set(connection, forget);
    connection.once("close", forget);
    if (neighbours.size > most.address) closeOldest(neighbours);
    if (unnamed.size > most.all) closeOldest(unnamed);

    let joinRequests = 0;
    connection.on("data", (data: unknown) => {
      // No message is binary, and each attachment of one would have a limit on its size to itself.
      if (typeof data !== "string") connection.close();
      else if (data.startsWith(JOIN_REQUEST) && ++joinRequests > MOST_JOIN_REQUESTS)
        connection.close();
    });
  });

  return { named: (connection: Connection) => forgetters.get(connection)?.() };
}

export type Connections = ReturnType<typeof limitConnections>;
