import {
  findRoomByCode,
  openPrivateRoom,
  readPlayer,
  readRatingChange,
  type Service,
} from "@playpath/clinic";
import { BOARD_SIZES, PENALTIES } from "@playpath/game-core/set";
import { z } from "zod";
import { replying } from "../replies";
import type { Host } from "../rooms/host";
import type { Channels } from "../sockets";
import { unfinishedMatch } from "./unfinished";

const rulesSchema = z.strictObject({
  boardSize: z.literal(BOARD_SIZES),
  penalty: z.enum(PENALTIES),
  timeLimitMs: z.int().min(60_000).max(3_600_000).nullable(),
  /** A deck holds 27 sets. */
  targetScore: z.int().min(1).max(27).nullable(),
});
const codeSchema = z.strictObject({ code: z.string().min(1).max(60) });
const roomSchema = z.strictObject({ roomId: z.uuid() });

/** Tells a player where they stand, and opens and finds private rooms. */
export function serveLobby({ club }: Channels, service: Service, host: Host): void {
  club.on("connection", (socket) => {
    const { actor } = socket.data;
    // The gateway sets this header itself, whatever the client sent.
    const { headers, address } = socket.handshake;
    const visitor = service.visitor(String(headers["x-forwarded-for"] ?? address));

    socket.on(
      "lobby:status",
      replying(z.null(), async () => ({
        rating: (await readPlayer(actor)).rating,
        unfinished: await unfinishedMatch(host, actor),
      })),
    );
    socket.on(
      "private:open",
      replying(rulesSchema, async (rules) => {
        const opened = await openPrivateRoom(actor, rules);
        await host.open(opened.roomId);
        return opened;
      }),
    );
    socket.on(
      "private:find",
      replying(codeSchema, ({ code }) => findRoomByCode(visitor, code)),
    );
    socket.on(
      "rating:change",
      replying(roomSchema, ({ roomId }) => readRatingChange(actor, roomId)),
    );
  });
}
