import { NAMESPACES, type Reply } from "@playpath/game-core";
import type { Socket } from "socket.io-client";

/** A restarted server is back well inside a dropped player's grace period. */
const LONGEST_RETRY_MS = 2_000;

/** Opens a socket that reconnects by itself. `auth` is asked afresh for every attempt. */
export async function connect<S extends Socket>(
  as: keyof typeof NAMESPACES,
  auth: () => Promise<{ credential: string } | { ticket: string }>,
): Promise<S> {
  const { io } = await import("socket.io-client");
  const socket: Socket = io(NAMESPACES[as], {
    // Closing the transport, when there is nothing to show yet, leads to another attempt.
    auth: (send) => auth().then(send, () => socket.io.engine.close()),
    forceNew: true,
    transports: ["websocket", "polling"],
    tryAllTransports: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: LONGEST_RETRY_MS,
  });
  return socket as S;
}

export const UNAVAILABLE = {
  ok: false,
  problem: "unavailable",
  message: "The server cannot be reached.",
} as const satisfies Reply<never>;
