import type { SeatView } from "@playpath/game-core/cards/online";
import { useState, useSyncExternalStore } from "react";
import { useSetStrings } from "../board/card-name";
import { MatchScreen } from "../match/match-screen";
import type { MatchPlayer, MatchScreenProps } from "../match/props";
import { driveMatch, ownSeat } from "./drive-match";
import { AbsenceBadge, ConnectionSign } from "./presence";
import type { Following } from "./use-room";

type Passed = Pick<MatchScreenProps, "title" | "goal" | "preferences" | "menu" | "menuNote">;

interface RoomMatchProps extends Following, Passed {
  playerOf(seat: SeatView): MatchPlayer;
}

/** Plays or watches one round of a room. Show it while `useAtTable`, with the round as its `key`. */
export function RoomMatch({ follower, room, playerOf, goal, ...passed }: RoomMatchProps) {
  const t = useSetStrings();
  const [match] = useState(() => driveMatch(follower));
  const view = useSyncExternalStore(match.watch, match.view);
  const seats = (room.view?.seats ?? []).filter(({ player }) => player !== null);
  const players = seats.map((seat) => ({
    ...playerOf(seat),
    badge: seat.status !== "present" && <AbsenceBadge seat={seat} />,
  }));

  const dropped = seats.find(({ until }) => until !== null);
  const trouble = room.live
    ? dropped && {
        words: t("set.room.dropped", { name: playerOf(dropped).name }),
        until: dropped.until,
      }
    : { words: t("set.room.reconnecting"), until: null };
  const watching = match.viewer === null || ownSeat(room)?.status === "out";

  return (
    <>
      <MatchScreen
        {...passed}
        goal={watching ? t("set.room.watching") : goal}
        view={view}
        viewer={match.viewer}
        players={players}
        online={room.view?.match?.paused ? "held" : "running"}
        notice={trouble && <ConnectionSign {...trouble} />}
        listen={match.listen}
        send={match.send}
      />
      <p role="status" className="sr-only">
        {trouble?.words}
      </p>
    </>
  );
}
