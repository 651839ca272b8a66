import { Lock } from "lucide-react";
import { Avatar } from "@/shared/avatars/avatar";
import { useSetStrings } from "../board/card-name";
import { Countdown } from "./countdown";
import match from "./match.module.css";
import { playerStyle } from "./player-style";
import type { MatchScreenProps } from "./props";
import styles from "./signs.module.css";

/** With more players than this, only emblems tell the scores apart. */
const NAMED = 3;

export function Scores({ view, players }: MatchScreenProps) {
  const t = useSetStrings();
  const { targetScore } = view.rules;
  return (
    <ul aria-label={t("set.match.scores")} className={match.scores}>
      {players.map((player, seat) => {
        const { figures, lockedOutUntil = null } = view.players[seat] ?? {};
        return (
          <li
            key={seat}
            data-seat={seat}
            data-crowded={players.length > NAMED || undefined}
            data-badged={Boolean(player.badge) || undefined}
            aria-current={view.floor?.player === seat || undefined}
            className={styles.chip}
            style={playerStyle(player)}
          >
            <Avatar name={player.emblem} size={30} />
            <span className={styles.name}>{player.name}</span>{" "}
            <b dir="ltr" className={styles.score}>
              {figures?.score}
              {targetScore !== null && players.length <= NAMED && <small>/{targetScore}</small>}
            </b>
            {player.badge}
            {lockedOutUntil !== null && !player.badge && (
              <Countdown icon={Lock} clock={view.clock} until={lockedOutUntil} />
            )}
          </li>
        );
      })}
    </ul>
  );
}
