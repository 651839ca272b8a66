import {
  findPairedMatch,
  findRoomByCode,
  openPrivateRoom,
  type PlayerActor,
  Refusal,
  readPlayer,
  readRatingChange,
  type Service,
} from "@playpath/clinic";
import { networkOf } from "@playpath/clinic/club-traffic";
import { BOARD_SIZES, PENALTIES } from "@playpath/game-core/cards";
import { type LobbyStatus, seatOf, type UnfinishedMatch } from "@playpath/game-core/cards/online";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { z } from "zod";
import type { Host } from "../rooms/host";
import type { Channels } from "../sockets/channels";
import type { ClubBounds } from "../sockets/club-traffic";
import { addressOf } from "../sockets/club-traffic";
import { replyingInTurn } from "../sockets/replies";

const rulesSchema = z.strictObject({
  boardSize: z.literal(BOARD_SIZES),
  penalty: z.enum(PENALTIES),
  timeLimitMs: z.int().min(60_000).max(3_600_000).nullable(),
  /** A deck holds 27 sets. */
  targetScore: z.int().min(1).max(27).nullable(),
});
const codeSchema = z.strictObject({ code: z.string().min(1).max(60) });
const roomSchema = z.strictObject({ roomId: z.uuid() });

/** In an hour, which is how long a room that nobody uses stays open. */
const ROOMS_PER_ADDRESS = 500;

/** Tells a player where they stand, and opens and finds private rooms. */
export function serveLobby({ club }: Channels, service: Service, host: Host, bounds: ClubBounds) {
  const opened = new RateLimiterMemory({ points: ROOMS_PER_ADDRESS, duration: 60 * 60 });

  club.on("connection", (socket) => {
    const { actor } = socket.data;
    const visitor = service.visitor(addressOf(socket.request));
    const network = networkOf(visitor.address);
    const asking = replyingInTurn(bounds, socket);

    socket.on(
      "lobby:status",
      asking(z.null(), () => lobbyStatusOf(host, actor)),
    );
    socket.on(
      "private:open",
      asking(rulesSchema, async (rules) => {
        if ((await opened.get(network))?.remainingPoints === 0) {
          throw new Refusal("throttled", `A network can open ${ROOMS_PER_ADDRESS} rooms an hour.`);
        }
        const room = await openPrivateRoom(actor, rules);
        await opened.penalty(network);
        await host.open(room.roomId);
        return room;
      }),
    );
    socket.on(
      "private:find",
      asking(codeSchema, ({ code }) => findRoomByCode(visitor, code)),
    );
    socket.on(
      "rating:change",
      asking(roomSchema, ({ roomId }) => readRatingChange(actor, roomId)),
    );
  });
}

/** The match that a player must go back to before starting another. */
async function unfinishedMatch(host: Host, player: PlayerActor): Promise<UnfinishedMatch | null> {
  // Only its log says who sits in a private room.
  const inPlay = host.hosted().find(({ log: { state } }) => {
    const seat = state.phase === "playing" && seatOf(state, `player:${player.id}`);
    return seat && seat.status !== "out";
  });
  return inPlay
    ? { roomId: inPlay.id, kind: inPlay.log.state.setup.kind }
    : findPairedMatch(player);
}

export const lobbyStatusOf = async (host: Host, player: PlayerActor): Promise<LobbyStatus> => ({
  rating: (await readPlayer(player)).rating,
  unfinished: await unfinishedMatch(host, player),
});
