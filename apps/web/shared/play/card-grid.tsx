import type { CardPlace } from "@playpath/game-core";
import type { ReactNode } from "react";

interface CardGridProps {
  cards: readonly number[];
  places: readonly CardPlace[];
  children(card: number): ReactNode;
}

/**
 * A picker whose cards lie as the learner's do, since an adult goes by where they pointed. Cards
 * that are not on the learner's table, as with a symbol board, are in one row.
 */
export function CardGrid({ cards, places, children }: CardGridProps) {
  const isWhole = cards.every((card) => places.some(({ choice }) => choice === card));
  const laid = isWhole ? places : cards.map((choice, column) => ({ choice, row: 0, column }));
  return (
    <div dir="ltr" className="grid auto-cols-[minmax(0,1fr)] gap-1.5">
      {laid.map(({ choice, row, column }) => (
        <div
          key={choice}
          data-place={choice}
          className="grid grid-cols-1"
          style={{ gridRow: row + 1, gridColumn: column + 1 }}
        >
          {children(choice)}
        </div>
      ))}
    </div>
  );
}
