import { cardOf } from "@playpath/game-core/cards";
import { CardFace } from "./card-face";
import type { FaceAppearance } from "./props";

const FAN = [
  { face: { number: 1, colour: "orange", shading: "solid", shape: "oval" }, tilt: "-rotate-6" },
  { face: { number: 2, colour: "green", shading: "striped", shape: "diamond" }, tilt: "-mt-[6%]" },
  { face: { number: 3, colour: "purple", shading: "open", shape: "squiggle" }, tilt: "rotate-6" },
] as const;

/** A set on the table. It fills its parent. */
export function CoverArt({ appearance }: { appearance?: Partial<FaceAppearance> }) {
  return (
    <span dir="ltr" className="flex size-full items-center justify-center gap-[2%] bg-table-felt">
      {FAN.map(({ face, tilt }) => (
        <CardFace
          key={face.number}
          card={cardOf(face)}
          appearance={appearance}
          className={`w-[29%] ${tilt}`}
        />
      ))}
    </span>
  );
}
