import { setTimeout as delay } from "node:timers/promises";
import { loadRoom, pairPlayers, readPlayer, registerPlayer, type Service } from "@playpath/clinic";
import { guaranteed } from "@playpath/game-core";
import { cardsAt, findSets } from "@playpath/game-core/cards";
import { type Outcome, type RoomView, viewRoom } from "@playpath/game-core/cards/online";
import { expect } from "@playwright/test";
import { io, type Socket } from "socket.io-client";
import { followRoom } from "@/shared/realtime/follow-room";

/** Keeps a player under the limit on messages. */
const PACE_MS = 60;

/** Someone at a SET room, through the browser's own code for following one. */
export class Seat {
  readonly room;
  /** The answer to each claim, all of which were sets on the board that it saw. */
  readonly told: Outcome[] = [];

  constructor(
    readonly socket: Socket,
    readonly roomId: string,
  ) {
    this.room = followRoom(socket, roomId);
  }

  get view(): RoomView {
    return guaranteed(this.room.state().view ?? undefined, "a view of the room");
  }

  get setsWon(): number {
    return this.told.filter((outcome) => outcome === "set").length;
  }

  until(holds: (view: RoomView) => unknown): Promise<void> {
    return new Promise((resolve) => {
      const look = () => {
        const { view } = this.room.state();
        if (!view || !holds(view)) return;
        stop();
        resolve();
      };
      const stop = this.room.subscribe(look);
      look();
    });
  }

  async claim(): Promise<Outcome> {
    const { match, round } = this.view;
    const { board } = guaranteed(match ?? undefined, "a match");
    const cards = cardsAt(board, guaranteed(findSets(board)[0], "a set"));
    const outcome = await this.room.send({ type: "claim", round, cards });
    this.told.push(outcome);
    await delay(PACE_MS);
    return outcome;
  }

  async playToTheEnd(): Promise<void> {
    while (this.view.phase === "playing") await this.claim();
  }
}

const scoresIn = ({ match }: RoomView) => match?.players.map(({ figures }) => figures.score);

/** Makes Club players, and connects them and others through the proxy. */
export class Players {
  private readonly sockets: Socket[] = [];

  constructor(
    private readonly url: string,
    private readonly service: Service,
  ) {}

  /** `cookie` picks the node, for as long as the proxy finds that node healthy. */
  connect(namespace: string, auth: object, cookie: string, transport = "websocket"): Socket {
    const socket = io(`${this.url}${namespace}`, {
      auth,
      forceNew: true,
      transports: [transport],
      extraHeaders: { cookie },
      reconnectionDelay: 500,
      reconnectionDelayMax: 2_000,
    });
    this.sockets.push(socket);
    return socket.on("probe", (answer) => answer());
  }

  async add(cookie: string, transport?: string) {
    const { credential } = await registerPlayer(this.service.visitor("test"), 0);
    const actor = guaranteed((await this.service.player(credential)) ?? undefined, "a player");
    const socket = this.connect("/club", { credential }, cookie, transport);
    return { actor, socket, rating: async () => (await readPlayer(actor)).rating };
  }

  /** A ranked match, once it has been dealt. */
  async match(firstCookie: string, secondCookie: string) {
    const pair = [await this.add(firstCookie), await this.add(secondCookie)] as const;
    const ids = [pair[0].actor.id, pair[1].actor.id] as const;
    const [opened] = await pairPlayers(this.service.operator, "ranked", ids);
    const roomId = guaranteed(opened ?? undefined, "a room");
    const seats = pair.map(({ socket }) => new Seat(socket, roomId));
    await Promise.all(seats.map((seat) => seat.until(({ phase }) => phase === "playing")));
    return { seats, ratings: () => Promise.all(pair.map(({ rating }) => rating())) };
  }

  /** Each has been told of exactly the sets that the log holds, and sees what the log comes to. */
  async expectAgreement(seats: readonly Seat[]): Promise<void> {
    await Promise.all(seats.map((seat) => seat.until(({ phase }) => phase === "over")));
    const { roomId } = guaranteed(seats[0], "a seat");
    const { state, events } = await loadRoom(this.service.operator, roomId);
    const saved = viewRoom(state);
    for (const { view, room, setsWon } of seats) {
      const { board, players } = view.match ?? {};
      expect([view.result, board, players]).toEqual([
        saved.result,
        saved.match?.board,
        saved.match?.players,
      ]);
      const who = state.seats.find(({ number }) => number === room.state().seat)?.who;
      const claims = events.filter((event) => event.type === "claimed" && event.who === who);
      expect(claims).toHaveLength(setsWon);
    }
    expect(saved.result?.reason).toBe("no_sets_left");
  }

  disconnect(): void {
    for (const socket of this.sockets) socket.close();
  }
}

/** They claim by turns, each having seen the other's last set, so no claim may be refused. */
export async function takeTurns(seats: readonly Seat[], turns = Number.POSITIVE_INFINITY) {
  const total = () => seats.reduce((sum, seat) => sum + seat.setsWon, 0);
  for (let turn = 0; turn < turns; turn += 1) {
    const seat = guaranteed(seats[turn % seats.length], "a seat");
    await seat.until((view) => scoresIn(view)?.reduce((a, b) => a + b) === total());
    if (seat.view.phase !== "playing") return;
    expect(await seat.claim()).toBe("set");
  }
}
