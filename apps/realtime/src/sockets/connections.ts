import { networkOf } from "@playpath/clinic/club-traffic";
import type { Server, Socket } from "socket.io";
import { addressOf } from "./club-traffic";

type Line = Socket["conn"];

/** Lines that have not yet said whose they are. */
const MOST_UNNAMED = { address: 1_000, all: 4_000 };
/** A line serves one participant, who may be refused and ask again. */
const MOST_KNOCKS = 5;
/** Socket.IO's packet type for a request to join a namespace. */
const KNOCK = "0";

/**
 * Bounds the connections that anyone can open, before a namespace has admitted them. The oldest
 * makes way, so that no crowd can shut out a learner's device, which is admitted at once.
 */
export function boundLines(io: Server, most = MOST_UNNAMED) {
  const unnamed = new Set<Line>();
  const byNetwork = new Map<string, Set<Line>>();
  const forgetters = new WeakMap<Line, () => void>();

  function closeOldest([oldest]: Set<Line>): void {
    if (!oldest) return;
    forgetters.get(oldest)?.();
    oldest.close(true);
  }

  io.engine.on("connection", (line: Line) => {
    const network = networkOf(addressOf(line.request));
    const neighbours = byNetwork.get(network) ?? new Set();
    byNetwork.set(network, neighbours.add(line));
    unnamed.add(line);
    function forget(): void {
      unnamed.delete(line);
      if (neighbours.delete(line) && neighbours.size === 0) byNetwork.delete(network);
    }
    forgetters.set(line, forget);
    line.once("close", forget);
    if (neighbours.size > most.address) closeOldest(neighbours);
    if (unnamed.size > most.all) closeOldest(unnamed);

    let knocks = 0;
    line.on("data", (data: unknown) => {
      // No message is binary, and each attachment of one would have a limit on its size to itself.
      if (typeof data !== "string") line.close();
      else if (data.startsWith(KNOCK) && ++knocks > MOST_KNOCKS) line.close();
    });
  });

  return { named: (line: Line) => forgetters.get(line)?.() };
}

export type Lines = ReturnType<typeof boundLines>;
