import {
  type Operator,
  type Playing,
  PRESENCE_INTERVAL_MS,
  stillLinked,
  writePresence,
} from "@playpath/clinic";
import type { RealtimeServer } from "./sockets";

const sameRow = (a: Playing, b: Playing) =>
  a.deviceId === b.deviceId && a.assignmentId === b.assignmentId;

/**
 * Each round drops the sockets whose link has been revoked, and writes who is playing for the web
 * app to read. Gives a function that ends the rounds.
 */
export function keepPresence(io: RealtimeServer, operator: Operator): () => Promise<void> {
  let written: Playing[] = [];
  let underWay: Promise<void> | null = null;

  async function round(): Promise<void> {
    const sockets = [...io.sockets.sockets.values()];
    if (sockets.length === 0 && written.length === 0) return;

    const linked = await stillLinked(
      operator,
      sockets.map((socket) => socket.data.deviceId),
    );
    for (const socket of sockets) if (!linked.has(socket.data.deviceId)) socket.disconnect(true);

    const playing = sockets.flatMap(({ connected, data: { deviceId, assignmentId } }) =>
      connected && assignmentId ? [{ deviceId, assignmentId }] : [],
    );
    const left = written.filter((before) => !playing.some((now) => sameRow(before, now)));
    await writePresence(operator, { playing, left });
    written = playing;
  }

  const timer = setInterval(() => {
    underWay ??= round()
      .catch((error: Error) => console.error(`Presence was not written: ${error.message}`))
      .finally(() => {
        underWay = null;
      });
  }, PRESENCE_INTERVAL_MS);

  return async () => {
    clearInterval(timer);
    await underWay;
  };
}
