import type { CardPlace } from "@playpath/game-core";
import { type ReactNode, useEffect, useState } from "react";

const LOOK_MS = 200;

interface Seen {
  readonly choice: number;
  readonly box: Pick<DOMRect, "left" | "top" | "width" | "height">;
}

/** Numbers the lines that these centres lie on. Those within `slack` of each other share one. */
function lines(centres: readonly number[], slack: number): number[] {
  const starts: number[] = [];
  for (const centre of centres.toSorted((a, b) => a - b)) {
    if (centre > (starts.at(-1) ?? -Infinity) + slack) starts.push(centre);
  }
  return centres.map((centre) => starts.findLastIndex((start) => start <= centre));
}

export function placesOf(cards: readonly Seen[]): CardPlace[] {
  const slack = Math.min(...cards.flatMap(({ box }) => [box.width, box.height])) / 4;
  const rows = lines(
    cards.map(({ box }) => box.top + box.height / 2),
    slack,
  );
  const columns = lines(
    cards.map(({ box }) => box.left + box.width / 2),
    slack,
  );
  return cards
    .map(({ choice }, index) => ({ choice, row: rows[index] ?? 0, column: columns[index] ?? 0 }))
    .sort((a, b) => a.row - b.row || a.column - b.column);
}

/** Measured from the page, so that it holds for every game, shape of screen and direction of text. */
const placesOnScreen = () =>
  placesOf(
    [...document.querySelectorAll<HTMLElement>("[data-choice]")]
      .map((card) => ({ choice: Number(card.dataset.choice), box: card.getBoundingClientRect() }))
      .filter(({ box }) => box.width > 0),
  );

/** Cards also move when a panel opens or the device turns, which no game's state shows. */
export function watchPlaces(onChange: () => void) {
  let places = placesOnScreen();
  function read(): CardPlace[] {
    const seen = placesOnScreen();
    if (JSON.stringify(seen) !== JSON.stringify(places)) places = seen;
    return places;
  }
  const timer = setInterval(() => places !== read() && onChange(), LOOK_MS);
  return { read, stop: () => clearInterval(timer) };
}

/** Looks again after each render of its caller, which is when cards are dealt. */
export function usePlaces(): readonly CardPlace[] {
  const [places, setPlaces] = useState<readonly CardPlace[]>([]);
  useEffect(() => {
    const table = watchPlaces(() => show());
    function show(): void {
      const seen = table.read();
      if (seen.length > 0 && JSON.stringify(seen) !== JSON.stringify(places)) setPlaces(seen);
    }
    show();
    return table.stop;
  });
  return places;
}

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
