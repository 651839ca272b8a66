import type { MatchView, PlayClock } from "@playpath/game-core/cards";
import type { CardBackKey } from "@playpath/game-core/club";
import clsx from "clsx";
import type { ReactNode } from "react";
import { useSetStrings } from "../board/card-name";
import { BackSwatch } from "../board/looks/swatches";
import styles from "./match.module.css";
import { clockText, usePlayTime, useSecondsUntil } from "./play-time";

const LAST_SECONDS = 15;

interface FiguresProps {
  view: MatchView;
  viewer: number | null;
  /** Shown as the deck: with reduced motion, no card is ever seen face down. */
  back: CardBackKey | undefined;
}

/** The timer, the cards left in the deck and the viewer's streak. */
export function Figures({ view, viewer, back }: FiguresProps) {
  const t = useSetStrings();
  const { clock, rules } = view;
  const own = viewer === null ? undefined : view.players[viewer];
  return (
    <dl className={styles.figures}>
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
        <span className={styles.deck}>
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
    <span data-clock className={clsx(seconds <= LAST_SECONDS && styles.lastSeconds)}>
      {clockText(seconds * 1_000)}
    </span>
  );
}
