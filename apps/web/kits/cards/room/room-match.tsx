import type { PlayClock } from "@playpath/game-core/cards";
import type { SeatView } from "@playpath/game-core/cards/online";
import { LogOut, WifiOff } from "lucide-react";
import { useState, useSyncExternalStore } from "react";
import { useSetStrings } from "../board/card-name";
import { Countdown } from "../match/countdown";
import { MatchScreen } from "../match/match-screen";
import type { MatchPlayer, MatchScreenProps } from "../match/props";
import styles from "../match/signs.module.css";
import { driveMatch, ownSeat } from "./drive-match";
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

/** Reads as `performance.now()`, on which a followed room has its deadlines. */
export const PAGE_CLOCK: PlayClock = { bankedMs: 0, runningSince: 0 };

/** For a seat that is not present: how long its player has left to come back, if that is limited. */
export function AbsenceBadge({ seat: { status, until } }: { seat: SeatView }) {
  const t = useSetStrings();
  if (until !== null) return <Countdown icon={WifiOff} clock={PAGE_CLOCK} until={until} />;
  const [Icon, name] =
    status === "out" ? [LogOut, t("set.room.left")] : [WifiOff, t("set.room.away")];
  return (
    <span role="img" aria-label={name} className={styles.countdown}>
      <Icon aria-hidden size="1.25em" />
    </span>
  );
}

/** Its words are announced by `RoomMatch`, since a toast may be in its place. */
function ConnectionSign({ words, until }: { words: string; until: number | null }) {
  return (
    <p data-kind="no_set" className={styles.sign}>
      <b aria-hidden>{words}</b>
      {until === null ? (
        <WifiOff aria-hidden />
      ) : (
        <Countdown icon={WifiOff} clock={PAGE_CLOCK} until={until} />
      )}
    </p>
  );
}
