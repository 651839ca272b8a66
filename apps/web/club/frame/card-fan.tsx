import type { Card } from "@playpath/game-core/cards";
import clsx from "clsx";
import type { FaceAppearance } from "@/kits/cards/board/appearance";
import { CardFace } from "@/kits/cards/board/card-face";

/** A set in which everything differs. */
const FAN: readonly { card: Card; place: string }[] = [
  { card: 5, place: "-translate-x-[66%] translate-y-[7%] rotate-[78deg]" },
  { card: 42, place: "rotate-90" },
  { card: 73, place: "translate-x-[66%] translate-y-[7%] rotate-[102deg]" },
];

/** The Club's emblem. Whatever holds it sets its width. */
export function CardFan(props: { appearance?: FaceAppearance; className?: string }) {
  return (
    <span className={clsx("grid aspect-[9/5] shrink-0 place-items-center", props.className)}>
      {FAN.map(({ card, place }) => (
        <CardFace
          key={card}
          card={card}
          appearance={props.appearance}
          className={clsx("col-start-1 row-start-1 w-[47%] drop-shadow-lg", place)}
        />
      ))}
    </span>
  );
}
