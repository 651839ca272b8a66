import { openPrivateRoom } from "@playpath/clinic";
import type { openTestWorld } from "@playpath/clinic/testing";
import { guaranteed } from "@playpath/game-core";
import { io } from "socket.io-client";
import { followRoom } from "@/shared/realtime/follow-room";
import { descendantsOf } from "../../e2e/support/processes";
import { Server } from "../../e2e/support/server";
import type { Player } from "./workload";

export type World = Awaited<ReturnType<typeof openTestWorld>>;

/** One realtime node on PostgreSQL, reached through its launcher's port. */
export async function startPlaypath(world: World) {
  const server = new Server({
    args: ["--only", "realtime"],
    firstRun: true,
    env: {
      DATABASE_URL: world.databaseUrl,
      PLAYPATH_SECRET: world.secret,
      PUBLIC_URL: "http://localhost",
      PLAYPATH_TRUSTED_PROXIES: "127.0.0.1",
    },
  });
  await server.start();
  const launcher = server.current.process.pid;
  let sockets = 0;
  /** Each 400 come as if from one school, since one address may not have them all. */
  function connect(namespace: string, auth: object) {
    const extraHeaders = { "x-forwarded-for": `192.0.2.${Math.floor(sockets++ / 400)}` };
    const options = { auth, extraHeaders, forceNew: true, transports: ["websocket"] };
    return io(`${server.url}${namespace}`, options);
  }

  /** Follows a room as a browser does, and asks for a rematch whenever a round is over. */
  async function seat(credential: string, roomId: string) {
    const socket = connect("/club", { credential });
    const { state, subscribe, send } = followRoom(socket, roomId);
    let wasOver = false;
    subscribe(() => {
      const isOver = state().view?.phase === "over";
      if (isOver && !wasOver) void send({ type: "rematch" });
      wasOver = isOver;
    });
    await new Promise<void>((resolve) => subscribe(() => state().live && resolve()));
    const player: Player = {
      board: () => (state().view?.phase === "playing" ? state().view?.match?.board : undefined),
      claim: async (cards) =>
        (await send({ type: "claim", round: state().view?.round ?? 0, cards })) === "set",
      close: () => socket.close(),
    };
    return { player, send };
  }

  return {
    pid: guaranteed(descendantsOf(launcher)[0], "the realtime process").pid,
    launcher,
    connect,
    async openMatch(): Promise<Player[]> {
      const [host, guest] = [await world.addPlayer(), await world.addPlayer()];
      const rules = {
        boardSize: 12,
        penalty: "point",
        timeLimitMs: null,
        targetScore: null,
      } as const;
      const { roomId } = await openPrivateRoom(host.player, rules);
      const first = await seat(host.credential, roomId);
      const second = await seat(guest.credential, roomId);
      await first.send({ type: "start" });
      return [first.player, second.player];
    },
    stop: () => server.dispose(),
  };
}

export type Playpath = Awaited<ReturnType<typeof startPlaypath>>;
