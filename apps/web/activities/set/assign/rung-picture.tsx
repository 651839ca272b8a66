import { ATTRIBUTES, cardOf, type Face, VALUES } from "@playpath/game-core/cards";
import { rungAt } from "@playpath/game-core/set";
import clsx from "clsx";
import type { FaceAppearance } from "@/kits/cards/board/appearance";
import { CardFace } from "@/kits/cards/board/card-face";

const PLACES = [0, 1, 2] as const;

/** A true set in which the first `varying` attributes differ. */
function exampleCard(varying: number, place: (typeof PLACES)[number]) {
  const values = ATTRIBUTES.map((name, index) => [name, VALUES[name][index < varying ? place : 0]]);
  return cardOf(Object.fromEntries(values) as Face);
}

interface RungPictureProps {
  rung: number;
  appearance: Partial<FaceAppearance>;
}

/** The cards that the learner must find have a dashed ring. */
export function RungPicture({ rung, appearance }: RungPictureProps) {
  const { varying, task } = rungAt(rung);
  return (
    <span className="grid grid-cols-3 gap-1 rounded-base bg-table-felt p-1.5">
      {PLACES.map((place) => (
        <CardFace
          key={place}
          card={exampleCard(varying, place)}
          appearance={appearance}
          className={clsx(
            "w-full rounded-md border-2 border-dashed p-0.5",
            task === "all" || place === 2 ? "border-starlight" : "border-transparent",
          )}
        />
      ))}
    </span>
  );
}
