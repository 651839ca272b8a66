import type { MatchEvent } from "@playpath/game-core/cards";
import { useEffect, useEffectEvent, useState, useSyncExternalStore } from "react";
import type { RoomFollower } from "@/shared/realtime/follow-room";
import type { BoardProps } from "../board/props";
import { driveMatch } from "../room/drive-match";

/** One dealt round, and what `Board` needs to play it. Give the caller the round as its `key`. */
export function useRound(follower: RoomFollower, onEvent: (event: MatchEvent) => void) {
  const [driver] = useState(() => driveMatch(follower));
  const match = useSyncExternalStore(driver.watch, driver.view);
  // A step's events come with the viewer's own first, which is the one to tell of.
  const hear = useEffectEvent(([first]: readonly MatchEvent[]) => first && onEvent(first));
  useEffect(() => driver.listen((events) => hear(events)), [driver]);

  const { board, selected, actor, lastClaim: claim } = match;
  const mine = claim?.player === actor;
  const table: BoardProps = {
    slots: board,
    selected: selected.map((card) => board.indexOf(card)),
    feedback:
      claim && (claim.valid || mine)
        ? { id: claim.number, kind: claim.valid ? "valid" : "invalid", slots: claim.slots }
        : null,
    locked: !match.canSelect,
    onSelect(slot) {
      const card = board[slot];
      if (actor === null || typeof card !== "number") return;
      driver.send({ type: selected.includes(card) ? "deselect" : "select", player: actor, card });
    },
  };
  return { match, table };
}
