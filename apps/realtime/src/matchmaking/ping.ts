import type { PlayerSocket } from "../sockets";

const PROBES = 3;
const LONGEST_MS = 2_000;

/** The median of a few round trips. A client that does not answer counts as very slow. */
export async function measurePing(socket: PlayerSocket): Promise<number> {
  const trips: number[] = [];
  while (trips.length < PROBES) {
    const sentAt = performance.now();
    await new Promise((resolve) => socket.timeout(LONGEST_MS).emit("probe", resolve));
    trips.push(performance.now() - sentAt);
  }
  return trips.sort((a, b) => a - b)[Math.floor(PROBES / 2)] ?? LONGEST_MS;
}
