import type { DeviceMessages } from "@playpath/game-core";
import type { Socket } from "socket.io-client";

type DeviceSocket = Socket<Record<string, never>, DeviceMessages>;

/** Shows the care team what is in play, until the result is called. Nothing waits for it. */
export function announcePlaying(credential: string, assignmentId: string): () => void {
  let ended = false;
  let socket: DeviceSocket | undefined;

  import("socket.io-client").then(({ io }) => {
    if (ended) return;
    socket = io({
      auth: { credential },
      forceNew: true,
      transports: ["websocket", "polling"],
      tryAllTransports: true,
    });
    socket.on("connect", () => socket?.emit("playing", assignmentId));
  }, console.warn);

  return () => {
    ended = true;
    socket?.emit("playing", null).close();
  };
}
