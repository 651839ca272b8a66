import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";
import { Client } from "colyseus.js";
import { afterClaim, deal } from "./rules.js";

const EMPTY = -1;
const State = schema({ board: ["int8"], cardsInDeck: "uint8", scores: { map: "uint16" } });

class SetRoom extends Room {
  maxClients = 2;
  state = new State();

  show(game) {
    this.game = game;
    const { board } = this.state;
    while (board.length > game.table.board.length) board.pop();
    for (const [slot, card] of game.table.board.entries()) {
      if (slot === board.length) board.push(card ?? EMPTY);
      else if (board[slot] !== (card ?? EMPTY)) board[slot] = card ?? EMPTY;
    }
    this.state.cardsInDeck = game.deck.length - game.table.dealt;
  }

  onCreate() {
    this.show(deal());
    this.onMessage("claim", (client, cards) => {
      const next = afterClaim(this.game, cards);
      const { scores } = this.state;
      if (next) {
        this.show(next);
        scores.set(client.sessionId, (scores.get(client.sessionId) ?? 0) + 1);
      }
      client.send("outcome", next !== null);
    });
  }
}

export async function serve(port) {
  const server = new Server({ transport: new WebSocketTransport(), greet: false });
  server.define("set", SetRoom);
  await server.listen(port, "127.0.0.1");
}

function seat(room) {
  let answer;
  room.onMessage("outcome", (won) => answer(won));
  return {
    board: () => room.state.board && [...room.state.board].map((card) => (card < 0 ? null : card)),
    claim: (cards) =>
      new Promise((resolve) => {
        answer = resolve;
        room.send("claim", cards);
      }),
    close: () => room.leave(false),
  };
}

export async function openMatch(port) {
  const client = new Client(`ws://127.0.0.1:${port}`);
  const first = await client.create("set");
  return [seat(first), seat(await client.joinById(first.roomId))];
}
