import { pairPlayers, readPlayer, type Service } from "@playpath/clinic";
import { pairSeekers, QUEUES, type Queue, type Seeker } from "@playpath/game-core/set/online";
import { z } from "zod";
import { repeat } from "../repeat";
import { replying } from "../replies";
import type { Host } from "../rooms/host";
import type { Channels, PlayerSocket } from "../sockets";
import { measurePing } from "./ping";
import { unfinishedMatch } from "./unfinished";

const PAIR_MS = 250;

const joinSchema = z.strictObject({ queue: z.enum(QUEUES) });

interface Queued extends Seeker {
  readonly socket: PlayerSocket;
  pingMs: number | null;
}

/** Quick Match and Ranked. A place in a queue lasts as long as its socket, so none is stored. */
export function serveQueues({ club }: Channels, service: Service, host: Host) {
  const queued = new Map<string, Queued>();
  const now = () => service.now().getTime();

  function serve(socket: PlayerSocket): void {
    const { actor } = socket.data;
    // Counts what the socket has asked, so that a join cannot outlast the leave that followed it.
    let wishes = 0;

    async function join(queue: Queue) {
      const wish = ++wishes;
      const unfinished = await unfinishedMatch(host, actor);
      if (unfinished) return unfinished;
      const { rating } = await readPlayer(actor);
      if (wish !== wishes || !socket.connected) return null;

      const earlier = queued.get(actor.id)?.socket;
      if (earlier !== socket) earlier?.emit("displaced");
      const playerId = actor.id;
      const seeker: Queued = { playerId, queue, since: now(), rating, pingMs: null, socket };
      queued.set(playerId, seeker);
      if (queue === "quick") {
        void measurePing(socket).then((pingMs) => {
          seeker.pingMs = pingMs;
        });
      }
      return null;
    }

    function leave(): null {
      wishes++;
      if (queued.get(actor.id)?.socket === socket) queued.delete(actor.id);
      return null;
    }

    socket.on(
      "queue:join",
      replying(joinSchema, ({ queue }) => join(queue)),
    );
    socket.on("queue:leave", replying(z.null(), leave));
    socket.on("disconnect", leave);
  }

  async function seat(pair: readonly [Queued, Queued]): Promise<void> {
    if (pair.some((seeker) => queued.get(seeker.playerId) !== seeker)) return;
    const ids = [pair[0].playerId, pair[1].playerId] as const;
    const roomIds = await pairPlayers(service.operator, pair[0].queue, ids);
    for (const [index, playerId] of ids.entries()) {
      const roomId = roomIds[index];
      if (!roomId) continue;
      await host.open(roomId);
      queued.get(playerId)?.socket.emit("matched", roomId);
      queued.delete(playerId);
    }
  }

  club.on("connection", serve);
  return repeat("Pairing players", PAIR_MS, async () => {
    for (const pair of pairSeekers([...queued.values()], now())) await seat(pair);
  });
}
