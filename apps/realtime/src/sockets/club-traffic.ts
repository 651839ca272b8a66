import { type Growth, noSpace, type Operator, Refusal, readClubSpace } from "@playpath/clinic";
import { networkOf, takeTurns } from "@playpath/clinic/club-traffic";
import { gauge } from "@playpath/clinic/telemetry";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Socket } from "socket.io";
import { repeat } from "../base/repeat";
import type { Channels } from "./channels";

/** On one node. An address may be a whole school. */
const CLUB_SOCKETS = {
  open: { player: 8, address: 1_000, all: 4_000 },
  messagesAMinute: 400,
  messagesASecond: { address: 1_500, all: 3_000 },
} as const;
export type ClubSocketLimits = { readonly [Limit in keyof typeof CLUB_SOCKETS.open]: number };

const LOBBY = { share: 0.2, burstMs: 3_000, mostWaiting: CLUB_SOCKETS.open.all };
/** The burst is for a restart, after which everyone has one grace period to be seated again. */
const SEATING = { ...LOBBY, share: 0.1, burstMs: 30_000 };

/** The gateway sets this header itself, whatever the client sent. */
export const addressOf = ({ headers, socket }: Socket["request"]) =>
  String(headers["x-forwarded-for"] ?? socket.remoteAddress);

const hasGone = () => new Refusal("conflict", "The connection has closed.");

/** What keeps the Club's sockets few, and their work behind the clinic's. */
export function meterClub(open: ClubSocketLimits = CLUB_SOCKETS.open) {
  const [lobby, seating] = [takeTurns(LOBBY), takeTurns(SEATING)];
  const counts = new Map<string, number>();
  const { messagesAMinute, messagesASecond } = CLUB_SOCKETS;
  const byPlayer = new RateLimiterMemory({ points: messagesAMinute, duration: 60 });
  const byAddress = new RateLimiterMemory({ points: messagesASecond.address, duration: 1 });
  const inAll = new RateLimiterMemory({ points: messagesASecond.all, duration: 1 });

  function count(keys: readonly string[], change: number): void {
    for (const key of keys) {
      const total = (counts.get(key) ?? 0) + change;
      if (total > 0) counts.set(key, total);
      else counts.delete(key);
    }
  }

  /** Work for a socket that has gone while it waited is not done. */
  const inTurnOf =
    (turns: typeof lobby) =>
    <T>({ request, conn }: Pick<Socket, "request" | "conn">, work: () => Promise<T>) =>
      turns(networkOf(addressOf(request)), () =>
        conn.readyState === "open" ? work() : Promise.reject(hasGone()),
      );

  return {
    /** For everything that a player asks of the database. */
    inLobbyTurn: inTurnOf(lobby),
    /** For connecting and for joining a room, which a crowded lobby must not hold up. */
    inSeatingTurn: inTurnOf(seating),

    /** Counts the socket for as long as it lasts, or says why there is no place for it. */
    seat(socket: Socket, playerId: string, onFlood: () => void): string | undefined {
      const network = networkOf(addressOf(socket.request));
      const keys = [playerId, network, "all"];
      const [own = 0, neighbours = 0, all = 0] = keys.map((key) => counts.get(key));
      if (own >= open.player) return `A player can have at most ${open.player} connections.`;
      if (neighbours >= open.address) return `A network can have ${open.address} connections.`;
      if (all >= open.all) return `The Club can have at most ${open.all} connections.`;

      const connection = socket.conn;
      if (connection.readyState !== "open") return hasGone().message;
      count(keys, 1);
      connection.once("close", () => count(keys, -1));
      // The narrowest first, so that whoever is over a limit spends nothing of the wider ones.
      async function spend(): Promise<void> {
        await byPlayer.consume(playerId);
        await byAddress.consume(network);
        await inAll.consume("all");
      }
      connection.on("data", () => spend().catch(onFlood));
      return undefined;
    },
  };
}

export type ClubTraffic = ReturnType<typeof meterClub>;

const LOOK_MS = 1_000;

/** Follows how full the Club is, so that no claim has to ask, and tells its players. */
export async function watchClubSpace({ club }: Channels, operator: Operator) {
  let space = await readClubSpace(operator);
  let isFull = !space.allows("play");

  gauge({
    name: "playpath_club_storage_bytes",
    help: "What the Club stores, and the most that it may",
    labelNames: ["kind"],
    collect() {
      this.set({ kind: "used" }, space.usedBytes);
      this.set({ kind: "ceiling" }, space.ceilingBytes);
    },
  });
  club.on("connection", (socket) => isFull && socket.emit("full", true));
  const stop = repeat("Measuring the Club", LOOK_MS, async () => {
    space = await readClubSpace(operator);
    const wasFull = isFull;
    isFull = !space.allows("play");
    if (isFull !== wasFull) club.local.emit("full", isFull);
  });

  return {
    stop,
    allows: (growth: Growth) => space.allows(growth),
    require(growth: Growth): void {
      if (!space.allows(growth)) throw noSpace();
    },
  };
}

/** All that the Club's work is held to. */
export type ClubBounds = ClubTraffic & { space: Awaited<ReturnType<typeof watchClubSpace>> };
