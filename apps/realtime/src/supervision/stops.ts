import { type Operator, stillStopped } from "@playpath/clinic";
import { repeat } from "../base/repeat";
import type { Channels, DeviceSocket } from "../sockets/channels";

const LOOK_MS = 2_000;

/** A command is never queued, so this is how a stop for distress reaches a device that missed it. */
export function announceStops({ devices }: Channels, operator: Operator) {
  const told = new WeakMap<DeviceSocket, boolean>();

  return repeat("Announcing stops", LOOK_MS, async () => {
    const sockets = [...devices.sockets.values()];
    if (sockets.length === 0) return;
    const stopped = await stillStopped(
      operator,
      sockets.map(({ data }) => data.actor.learnerId),
    );
    for (const socket of sockets) {
      const isStopped = stopped.has(socket.data.actor.learnerId);
      if (told.get(socket) !== isStopped) socket.emit("live:stopped", isStopped);
      told.set(socket, isStopped);
    }
  });
}
