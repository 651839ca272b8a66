import type { Card } from "@playpath/game-core/cards";
import { useMemo, useRef } from "react";
import { speak } from "@/shared/speech/speech";
import { useLocale } from "@/shared/speech/strings";
import { Board } from "../board/board";
import { useCardName } from "../board/card-name";
import type { SetEffect } from "../sound/effects";
import styles from "./match.module.css";
import { playerStyle } from "./player-style";
import type { MatchScreenProps } from "./props";

interface TableProps extends Pick<MatchScreenProps, "view" | "players" | "preferences" | "send"> {
  play(effect: SetEffect): void;
}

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

/** The board knows slots and the rules know cards. This translates between them. */
export function Table({ view, players, preferences, send, play }: TableProps) {
  const { board, actor, selected, floor, lastClaim: claim } = view;
  const cardName = useCardName();
  const { language } = useLocale();
  const element = useRef<HTMLDivElement>(null);
  const slotsOf = (cards: readonly Card[]) => cards.map((card) => board.indexOf(card));
  const holder = floor ? players[floor.player] : undefined;
  const toward = useMemo(
    () => (claim ? placeOfSeat(element.current, claim.player) : undefined),
    [claim],
  );

  function onSelect(slot: number): void {
    const card = board[slot];
    if (actor === null || typeof card !== "number") return;
    const type = selected.includes(card) ? "deselect" : "select";
    play(type);
    if (preferences.speech && type === "select") speak(cardName(card), language);
    send({ type, player: actor, card });
  }

  return (
    <div
      ref={element}
      data-held={holder !== undefined || undefined}
      className={styles.table}
      style={playerStyle(holder)}
    >
      <Board
        quick
        slots={board}
        selected={slotsOf(selected)}
        hinted={slotsOf(view.hinted)}
        feedback={
          claim && {
            id: claim.number,
            kind: claim.valid ? "valid" : "invalid",
            slots: claim.slots,
            toward,
          }
        }
        locked={!view.canSelect}
        selectionColour={holder?.colour}
        appearance={preferences.appearance}
        onSelect={onSelect}
      />
    </div>
  );
}
