import { findPairedMatch, type PlayerActor } from "@playpath/clinic";
import { seatOf, type UnfinishedMatch } from "@playpath/game-core/set/online";
import type { Host } from "../rooms/host";

/** The match that a player must go back to before starting another. */
export async function unfinishedMatch(
  host: Host,
  player: PlayerActor,
): Promise<UnfinishedMatch | null> {
  // Only its log says who sits in a private room.
  const inPlay = host.hosted().find(({ log: { state } }) => {
    const seat = state.phase === "playing" && seatOf(state, `player:${player.id}`);
    return seat && seat.status !== "out";
  });
  return inPlay
    ? { roomId: inPlay.id, kind: inPlay.log.state.setup.kind }
    : findPairedMatch(player);
}
