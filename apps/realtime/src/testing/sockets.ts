import { io, type ManagerOptions, type Socket } from "socket.io-client";
import { onTestFinished } from "vitest";

export const next = (socket: Socket, event: string) =>
  new Promise((resolve) => socket.once(event, resolve));

/** A real socket that does not reconnect, and closes when its test ends. */
export function connectTo(
  { port }: { port: number },
  namespace: string,
  auth: object,
  options: Partial<ManagerOptions> = {},
): Socket {
  const socket = io(`http://127.0.0.1:${port}${namespace}`, {
    auth,
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
    ...options,
  });
  onTestFinished(() => void socket.close());
  return socket;
}
