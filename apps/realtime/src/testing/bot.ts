import { randomUUID } from "node:crypto";
import { guaranteed, type Reply } from "@playpath/game-core";
import { cardsAt, findSets, type Trio } from "@playpath/game-core/cards";
import type { Joined, RoomAction, RoomUpdate, RoomView } from "@playpath/game-core/cards/online";
import type { Socket } from "socket.io-client";

/** Joins a room over a real socket, and keeps every message that it is sent. */
export async function seatBot(socket: Socket, roomId: string) {
  const heard: unknown[] = [];
  let latest: RoomUpdate | null = null;
  const hear = (update: RoomUpdate | null) => {
    if (update && update.seq >= (latest?.seq ?? 0)) latest = update;
  };
  socket.onAny((_event, message) => heard.push(message)).on("room", hear);
  const joined: Reply<Joined> = await socket.emitWithAck("room:join", { roomId });
  heard.push(joined);
  if (joined.ok) hear(joined.value.update);

  const view = () => guaranteed(latest?.view, "a view of the room");
  async function act(action: RoomAction, id = randomUUID()) {
    const reply = await socket.emitWithAck("room:command", { roomId, id, action });
    return reply.ok ? reply.value.outcome : reply.problem;
  }
  function aSet(): Trio {
    const { board } = guaranteed(view().match ?? undefined, "a match");
    return cardsAt(board, guaranteed(findSets(board)[0], "a set"));
  }
  return {
    socket,
    joined,
    heard,
    view,
    act,
    aSet,
    claim: (cards = aSet(), id?: ReturnType<typeof randomUUID>) =>
      act({ type: "claim", round: view().round, cards }, id),
    scores: () => view().match?.players.map(({ figures }) => figures.score),
    async until(holds: (view: RoomView) => unknown): Promise<void> {
      while (!holds(view())) await new Promise((resolve) => socket.once("room", resolve));
    },
  };
}
