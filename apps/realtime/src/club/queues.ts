import { pairedRoomsOf, pairPlayers } from "@playpath/clinic";
import type { LobbyMessages } from "@playpath/game-core/cards/online";
import { pairSeekers, QUEUES, type Queue, type Seeker } from "@playpath/game-core/cards/online";
import { z } from "zod";
import { repeat } from "../base/repeat";
import type { RealtimeNode } from "../rooms/host";
import { answering, type SocketOf } from "../sockets/channels";
import { lobbyStatusOf } from "./lobby";

const PAIR_MS = 250;

const joinSchema = z.strictObject({ queue: z.enum(QUEUES) });

interface Queued extends Seeker {
  readonly socket: SocketOf<"club">;
  pingMs: number | null;
}

/** Quick Match and Ranked. A place in a queue lasts as long as its socket, so none is stored. */
export function serveQueues({ service, channels, peers, host, bounds }: RealtimeNode) {
  const queued = new Map<string, Queued>();
  const now = () => service.now().getTime();
  const shared = peers.share<Seeker[]>("seekers", () =>
    [...queued.values()].map(({ socket: _socket, ...seeker }) => seeker),
  );

  function remove(playerId: string): void {
    queued.delete(playerId);
    shared.announce();
  }

  function serve(socket: SocketOf<"club">): void {
    const { actor } = socket.data;
    // Counts what the socket has asked, so that a join cannot outlast the leave that followed it.
    let wishes = 0;

    async function join({ queue }: { queue: Queue }) {
      const wish = ++wishes;
      const { unfinished, rating } = await bounds.inLobbyTurn(socket, () =>
        lobbyStatusOf(host, actor),
      );
      if (unfinished) return unfinished;
      bounds.space.require("play");
      if (wish !== wishes || !socket.connected) return null;

      const earlier = queued.get(actor.id)?.socket;
      if (earlier !== socket) earlier?.emit("displaced");
      const playerId = actor.id;
      const seeker: Queued = { playerId, queue, since: now(), rating, pingMs: null, socket };
      queued.set(playerId, seeker);
      shared.announce();
      if (queue === "quick") {
        void measurePing(socket).then((pingMs) => {
          seeker.pingMs = pingMs;
        });
      }
      return null;
    }

    async function leave() {
      wishes++;
      if (queued.get(actor.id)?.socket === socket) remove(actor.id);
      return null;
    }

    const answer = answering<LobbyMessages>(socket);
    answer("queue:join", joinSchema, join);
    answer("queue:leave", z.null(), leave);
    socket.on("disconnect", leave);
  }

  async function sendTo(roomId: string, playerId: string): Promise<void> {
    await host.open(roomId);
    queued.get(playerId)?.socket.emit("matched", roomId);
    remove(playerId);
  }

  const isHere = (seeker: Seeker) => queued.get(seeker.playerId) === seeker;

  /** Every node works out the same pairs, and opens the rooms of those whose first is its own. */
  async function seat([first, second]: readonly [Seeker, Seeker]): Promise<void> {
    if (!isHere(first) || ("socket" in second && !isHere(second))) return;
    const ids = [first.playerId, second.playerId] as const;
    const roomIds = await pairPlayers(service.operator, first.queue, ids);
    for (const [index, playerId] of ids.entries()) {
      const roomId = roomIds[index];
      if (roomId) await sendTo(roomId, playerId);
    }
  }

  channels.club.on("connection", serve);
  return repeat("Pairing players", PAIR_MS, async () => {
    if (queued.size === 0) return;
    // Another node may have paired them. The database says so, since a message could be lost.
    const paired = await pairedRoomsOf(service.operator, [...queued.keys()]);
    for (const [playerId, roomId] of paired) await sendTo(roomId, playerId);
    if (!bounds.space.allows("play")) return;
    const seekers = [...queued.values(), ...[...shared.others().values()].flat()];
    for (const pair of pairSeekers(seekers, now())) await seat(pair);
  });
}

const PROBES = 3;
const LONGEST_MS = 2_000;

/** The median of a few round trips. A client that does not answer counts as very slow. */
async function measurePing(socket: SocketOf<"club">): Promise<number> {
  const trips: number[] = [];
  while (trips.length < PROBES) {
    const sentAt = performance.now();
    await new Promise((resolve) => socket.timeout(LONGEST_MS).emit("probe", resolve));
    trips.push(performance.now() - sentAt);
  }
  return trips.sort((a, b) => a - b)[Math.floor(PROBES / 2)] ?? LONGEST_MS;
}
