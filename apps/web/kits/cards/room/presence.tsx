import type { SeatView } from "@playpath/game-core/cards/online";
import { LogOut, WifiOff } from "lucide-react";
import { useSetStrings } from "../board/card-name";
import { Countdown } from "../match/countdown";
import styles from "../match/signs.module.css";
import { PAGE_CLOCK } from "./page-clock";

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
export function ConnectionSign({ words, until }: { words: string; until: number | null }) {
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
