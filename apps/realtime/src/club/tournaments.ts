import {
  advanceTournaments,
  listTournaments,
  type Service,
  setTournamentEntry,
} from "@playpath/clinic";
import type { Schedule } from "@playpath/game-core/cards/online";
import { z } from "zod";
import { repeat } from "../base/repeat";
import type { Host } from "../rooms/host";
import type { Channels } from "../sockets/channels";
import type { ClubBounds } from "../sockets/club-traffic";
import { replyingInTurn } from "../sockets/replies";

const ADVANCE_MS = 1_000;

const entrySchema = z.strictObject({
  startsAt: z.int().min(0).max(Date.UTC(9999, 0)),
  entered: z.boolean(),
});

/** Takes entries, and moves every tournament on. It keeps nothing: the database has it all. */
export function serveTournaments(
  { club }: Channels,
  { operator }: Service,
  host: Host,
  schedule: Schedule,
  bounds: ClubBounds,
) {
  club.on("connection", (socket) => {
    const { actor } = socket.data;
    const asking = replyingInTurn(bounds, socket);
    socket.on(
      "tournament:list",
      asking(z.null(), () => listTournaments(actor, schedule)),
    );
    socket.on(
      "tournament:entry",
      asking(entrySchema, (wish) => setTournamentEntry(actor, schedule, wish).then(() => null)),
    );
  });

  return repeat("Advancing tournaments", ADVANCE_MS, async () => {
    // Every node runs every match's clocks, so that no-shows forfeit whichever node is lost.
    for (const roomId of await advanceTournaments(operator)) await host.open(roomId);
  });
}
