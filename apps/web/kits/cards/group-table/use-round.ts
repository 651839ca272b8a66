import type { MatchEvent } from "@playpath/game-core/cards";
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import type { RoomFollower } from "@/shared/realtime/follow-room";
import { boardOf } from "../match/slots";
import { driveMatch } from "../room/drive-match";

/** One dealt round, and what `Board` needs to play it. Give the caller the round as its `key`. */
export function useRound(follower: RoomFollower, onEvent: (event: MatchEvent) => void) {
  const [driver] = useState(() => driveMatch(follower));
  const match = useSyncExternalStore(driver.watch, driver.view);
  // A step's events come with the viewer's own first, which is the one to tell of.
  const hear = useEffectEvent(([first]: readonly MatchEvent[]) => first && onEvent(first));
  useEffect(() => driver.listen((events) => hear(events)), [driver]);

  const { actor, lastClaim: claim } = match;
  const table = boardOf(match, driver.send);
  // Nobody is shown another's mistake.
  const feedback = claim?.valid || claim?.player === actor ? table.feedback : null;
  return { match, table: { ...table, feedback } };
}
