import { useLayoutEffect, useRef } from "react";
import { Control } from "@/shared/access/control";
import styles from "./board.module.css";
import { useCardName, useSetStrings } from "./card-name";
import type { BoardProps } from "./props";
import { boxOf } from "./stage/layout";
import { isAtRest, stateOf, type View } from "./stage/stage";

/** With no more cards than this, choosing a row first would cost more than it saves. */
const SCANNED_SINGLY = 6;

/** One control for each slot that holds a card, in reading order. It outlives the card. */
export function CardControls({ view, locked, quick, onSelect }: BoardProps & { view: View }) {
  const t = useSetStrings();
  const nameOf = useCardName();
  const { layout, pieces } = view.stage;
  const cards = layout.slots
    .flatMap((place, slot) => {
      const piece = pieces.find((each) => each.slot === slot && !each.departure);
      return piece ? [{ slot, place, piece, ...stateOf(piece, view) }] : [];
    })
    .sort((a, b) => a.place.row - b.place.row || a.place.column - b.place.column);
  const inRows = cards.filter(({ withheld }) => !withheld).length > SCANNED_SINGLY;

  const layer = useRef<HTMLDivElement>(null);
  const focused = useRef<Element | null>(null);
  // When a slot goes, focus stays on the board instead of falling to the top of the page.
  useLayoutEffect(() => {
    if (focused.current?.isConnected !== false) return;
    focused.current = null;
    if (document.activeElement !== document.body) return;
    layer.current?.querySelector<HTMLElement>("button:last-of-type")?.focus();
  });

  return (
    <div ref={layer} className={styles.layer}>
      {cards.map(({ slot, place, piece, selected, hinted, pointed, withheld }) => {
        const card = nameOf(piece.card);
        const cue = pointed ? "set.board.pointed" : hinted && "set.board.hinted";
        // A card that has completed the given ones lies beside them, not in its slot.
        const away = piece.place.x !== place.x || piece.place.y !== place.y;
        const row = {
          name: t("set.board.row", { number: place.row + 1 }),
          exit: t("set.board.leave_row"),
        };
        return (
          <Control
            key={slot}
            scanFirst
            scanGroup={inRows ? row : undefined}
            quick={quick}
            disabled={locked || withheld || away || !isAtRest(piece)}
            aria-label={cue ? t(cue, { card }) : card}
            aria-pressed={selected}
            data-slot={slot}
            data-choice={slot}
            data-card={piece.card}
            data-hinted={hinted || undefined}
            data-pointed={pointed || undefined}
            className={styles.control}
            style={boxOf(place)}
            onActivate={(mode) => onSelect(slot, mode)}
            onFocus={({ currentTarget }) => {
              focused.current = currentTarget;
            }}
            onBlur={() => {
              focused.current = null;
            }}
          />
        );
      })}
    </div>
  );
}
