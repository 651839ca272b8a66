import type { PlayClock } from "@playpath/game-core/cards";
import clsx from "clsx";
import { Lock } from "lucide-react";
import type { ReactNode } from "react";
import { Avatar } from "@/shared/avatars/avatar";
import { useSetStrings } from "../board/card-name";
import { BackSwatch } from "../board/looks";
import { Countdown } from "./countdown";
import match from "./match.module.css";
import { clockText, usePlayTime, useSecondsUntil } from "./play-time";
import { type MatchScreenProps, playerStyle } from "./props";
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

const LAST_SECONDS = 15;

/** The timer, the cards left in the deck and the viewer's streak. */
export function Figures({ view, viewer, preferences }: MatchScreenProps) {
  const t = useSetStrings();
  const { clock, rules } = view;
  // Shown as the deck: with reduced motion, no card is ever seen face down.
  const { back } = preferences.appearance;
  const own = viewer === null ? undefined : view.players[viewer];
  return (
    <dl className={match.figures}>
      {rules.timeLimitMs === null ? (
        <Figure name={t("set.match.time")}>
          <TimePlayed clock={clock} />
        </Figure>
      ) : (
        <Figure name={t("set.match.time_left")}>
          <TimeLeft clock={clock} until={rules.timeLimitMs} />
        </Figure>
      )}
      <Figure name={t("set.match.deck")}>
        <span className={match.deck}>
          {back && <BackSwatch back={back} />}
          {view.cardsInDeck}
        </span>
      </Figure>
      {own && <Figure name={t("set.match.streak")}>{own.figures.streak}</Figure>}
    </dl>
  );
}

function Figure({ name, children }: { name: string; children: ReactNode }) {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{children}</dd>
    </div>
  );
}

function TimePlayed({ clock }: { clock: PlayClock }) {
  return <span data-clock>{clockText(usePlayTime(clock))}</span>;
}

function TimeLeft({ clock, until }: { clock: PlayClock; until: number }) {
  const seconds = useSecondsUntil(clock, until);
  return (
    <span data-clock className={clsx(seconds <= LAST_SECONDS && match.lastSeconds)}>
      {clockText(seconds * 1_000)}
    </span>
  );
}
