import { randomUUID } from "node:crypto";
import { Client } from "boardgame.io/dist/cjs/client.js";
import { ActivePlayers } from "boardgame.io/dist/cjs/core.js";
import { SocketIO } from "boardgame.io/dist/cjs/multiplayer.js";
import { afterClaim, deal } from "./rules.js";

const game = {
  name: "set",
  setup: () => ({ ...deal(), scores: [0, 0], claims: [0, 0] }),
  turn: { activePlayers: ActivePlayers.ALL },
  playerView: ({ G: { deck: _secret, ...shown } }) => shown,
  moves: {
    claim: {
      client: false,
      ignoreStaleStateID: true,
      move({ G, playerID }, cards) {
        const next = afterClaim(G, cards);
        G.claims[playerID] += 1;
        if (!next) return;
        Object.assign(G, next);
        G.scores[playerID] += 1;
      },
    },
  },
};

export async function serve(port) {
  const { Server } = await import("boardgame.io/dist/cjs/server.js");
  const { app } = Server({ games: [game], origins: false });
  // Its own `run` listens on every address.
  await new Promise((resolve) => app.listen(port, "127.0.0.1", resolve));
}

async function seat(port, matchID, playerID) {
  const socketOpts = { transports: ["websocket"], forceNew: true };
  const multiplayer = SocketIO({ server: `127.0.0.1:${port}`, socketOpts });
  const client = Client({ game, multiplayer, matchID, playerID, debug: false });
  let look = () => {};
  client.subscribe(() => look());
  const until = (holds) =>
    new Promise((resolve) => {
      look = () => holds(client.getState()?.G) && resolve();
    });
  client.start();
  await until((G) => G);
  return {
    board: () => client.getState().G.table.board,
    async claim(cards) {
      const { claims, scores } = client.getState().G;
      client.moves.claim(cards);
      await until((G) => G.claims[playerID] > claims[playerID]);
      return client.getState().G.scores[playerID] > scores[playerID];
    },
    close: () => client.stop(),
  };
}

export async function openMatch(port) {
  const matchID = randomUUID();
  return [await seat(port, matchID, "0"), await seat(port, matchID, "1")];
}
