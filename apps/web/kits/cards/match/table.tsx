import { useMemo, useRef } from "react";
import { speak } from "@/shared/speech/speech";
import { useLocale } from "@/shared/speech/strings";
import { Board } from "../board/board";
import { useCardName } from "../board/card-name";
import type { SetEffect } from "../sound";
import styles from "./match.module.css";
import { boardOf, type MatchScreenProps, playerStyle } from "./props";

/** Where a player's score is, in the board's own terms. */
function placeOfSeat(table: Element | null, seat: number) {
  const score = table?.closest("main")?.querySelector(`[data-seat="${seat}"]`);
  if (!table || !score) return undefined;
  const [from, to] = [table.getBoundingClientRect(), score.getBoundingClientRect()];
  return {
    x: (to.x + to.width / 2 - from.x) / from.width,
    y: (to.y + to.height / 2 - from.y) / from.height,
  };
}

export function Table({
  view,
  players,
  preferences,
  send,
  play,
}: MatchScreenProps & { play(effect: SetEffect): void }) {
  const { floor, lastClaim: claim } = view;
  const cardName = useCardName();
  const { language } = useLocale();
  const element = useRef<HTMLDivElement>(null);

  const holder = floor ? players[floor.player] : undefined;
  const toward = useMemo(
    () => (claim ? placeOfSeat(element.current, claim.player) : undefined),
    [claim],
  );

  const { feedback, ...board } = boardOf(view, (input) => {
    play(input.type);
    if (preferences.speech && input.type === "select") speak(cardName(input.card), language);
    send(input);
  });

  return (
    <div
      ref={element}
      data-held={holder !== undefined || undefined}
      className={styles.table}
      style={playerStyle(holder)}
    >
      <Board
        quick
        {...board}
        feedback={feedback && { ...feedback, toward }}
        selectionColour={holder?.colour}
        appearance={preferences.appearance}
      />
    </div>
  );
}
