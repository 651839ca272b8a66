import {
  advanceTournaments,
  findPairedMatch,
  findRoomByCode,
  listTournaments,
  openPrivateRoom,
  type PlayerActor,
  Refusal,
  readPlayer,
  readRatingChange,
  setTournamentEntry,
} from "@playpath/clinic";
import { networkOf } from "@playpath/clinic/club-traffic";
import { BOARD_SIZES, PENALTIES } from "@playpath/game-core/cards";
import {
  type LobbyMessages,
  type LobbyStatus,
  type Schedule,
  seatOf,
  type UnfinishedMatch,
} from "@playpath/game-core/cards/online";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { z } from "zod";
import { repeat } from "../base/repeat";
import type { Host, RealtimeNode } from "../rooms/host";
import { answering } from "../sockets/channels";
import { addressOf } from "../sockets/club-traffic";

const rulesSchema = z.strictObject({
  boardSize: z.literal(BOARD_SIZES),
  penalty: z.enum(PENALTIES),
  timeLimitMs: z.int().min(60_000).max(3_600_000).nullable(),
  /** A deck holds 27 sets. */
  targetScore: z.int().min(1).max(27).nullable(),
});
const codeSchema = z.strictObject({ code: z.string().min(1).max(60) });
const roomSchema = z.strictObject({ roomId: z.uuid() });
const entrySchema = z.strictObject({
  startsAt: z.int().min(0).max(Date.UTC(9999, 0)),
  entered: z.boolean(),
});

const ADVANCE_MS = 1_000;
/** In an hour, which is how long a room that nobody uses stays open. */
const ROOMS_PER_ADDRESS = 500;

/** Tells a player where they stand, opens and finds private rooms, and runs the tournaments. */
export function serveLobby({ service, channels, host, bounds }: RealtimeNode, schedule: Schedule) {
  const opened = new RateLimiterMemory({ points: ROOMS_PER_ADDRESS, duration: 60 * 60 });

  channels.club.on("connection", (socket) => {
    const { actor } = socket.data;
    const visitor = service.visitor(addressOf(socket.request));
    const network = networkOf(visitor.address);
    const answer = answering<LobbyMessages>(socket, (work) => bounds.inLobbyTurn(socket, work));

    answer("lobby:status", z.null(), () => lobbyStatusOf(host, actor));
    answer("private:open", rulesSchema, async (rules) => {
      if ((await opened.get(network))?.remainingPoints === 0) {
        throw new Refusal("throttled", `A network can open ${ROOMS_PER_ADDRESS} rooms an hour.`);
      }
      const room = await openPrivateRoom(actor, rules);
      await opened.penalty(network);
      await host.open(room.roomId);
      return room;
    });
    answer("private:find", codeSchema, ({ code }) => findRoomByCode(visitor, code));
    answer("rating:change", roomSchema, ({ roomId }) => readRatingChange(actor, roomId));
    answer("tournament:list", z.null(), () => listTournaments(actor, schedule));
    answer("tournament:entry", entrySchema, (wish) =>
      setTournamentEntry(actor, schedule, wish).then(() => null),
    );
  });

  // Nothing of a tournament is kept here: the database has it all.
  return repeat("Advancing tournaments", ADVANCE_MS, async () => {
    // Every node runs every match's clocks, so that no-shows forfeit whichever node is lost.
    for (const roomId of await advanceTournaments(service.operator)) await host.open(roomId);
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
