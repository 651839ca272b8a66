import {
  ATTRIBUTES,
  type Attribute,
  type Card,
  type Face,
  faceOf,
} from "@playpath/game-core/cards";
import clsx from "clsx";
import { Check, X } from "lucide-react";
import { CardFace } from "./card-face";
import { useCardName, useSetStrings } from "./card-name";
import { inkOf, ribbonMarks, shadedMarks, symbolMarks } from "./face/drawing";
import { circle, repeated, SvgMarks } from "./face/marks";
import type { FaceAppearance } from "./props";

interface WhyNotProps {
  /** The three cards of a claim. */
  cards: readonly Card[];
  /** Leave out those that a learner has not met yet. */
  attributes?: readonly Attribute[] | undefined;
  appearance?: Partial<FaceAppearance> | undefined;
  className?: string | undefined;
}

/** Cards may repeat, so they are known by their places. */
const PLACES = ["first", "second", "third"];
const ROW = "grid grid-cols-[1fr_1fr_1fr_minmax(0,2.3fr)] items-center gap-1.5 border-2 px-1.5";

/** Takes a claim apart under its cards. A cross and a ring round the odd one out need no reading. */
export function WhyNot({ cards, attributes = ATTRIBUTES, appearance, className }: WhyNotProps) {
  const t = useSetStrings();
  const nameOf = useCardName();
  const faces = cards.map(faceOf);
  return (
    <div className={clsx("w-full max-w-md rounded-base bg-card p-2 text-ink", className)}>
      <div className={clsx(ROW, "border-transparent py-1")}>
        {cards.map((card, at) => (
          <CardFace key={PLACES[at]} card={card} appearance={appearance} label={nameOf(card)} />
        ))}
      </div>
      <ul className="grid gap-1">
        {attributes.map((attribute) => {
          const values = faces.map((face) => face[attribute]);
          const kinds = new Set(values).size;
          const broken = kinds === 2;
          const pattern = broken ? "two_and_one" : kinds === 1 ? "same" : "different";
          const isOdd = (value: unknown) =>
            broken && values.filter((other) => other === value).length === 1;
          const Verdict = broken ? X : Check;
          return (
            <li
              key={attribute}
              data-attribute={attribute}
              data-pattern={pattern}
              className={clsx(
                ROW,
                "rounded-base py-1",
                broken ? "border-danger bg-danger-soft" : "border-transparent",
              )}
            >
              <p className="order-last flex items-center gap-2 ps-1 text-start text-sm leading-tight">
                <Verdict
                  aria-hidden
                  strokeWidth={3.5}
                  className={clsx(
                    "size-7 shrink-0 rounded-full p-1.5",
                    broken ? "bg-danger text-card" : "bg-success-soft text-success",
                  )}
                />
                {/* Any larger on a phone, and the words would break apart. */}
                <span className="min-w-0 max-sm:text-[min(1em,1.125rem)]">
                  <b className="block">{t(`set.attribute.${attribute}`)}</b>{" "}
                  {t(`set.why.${pattern}`)}
                </span>
              </p>
              {faces.map((face, at) => (
                <ValuePicture
                  key={PLACES[at]}
                  attribute={attribute}
                  face={face}
                  colourBlind={appearance?.colourBlind ?? false}
                  label={t(`set.value.${face[attribute]}`)}
                  className={clsx(
                    "max-h-11 w-full rounded-md border-3",
                    isOdd(face[attribute])
                      ? "border-danger border-dashed bg-card"
                      : "border-transparent",
                  )}
                />
              ))}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

/** No card has a square, so it can show a shading without suggesting a shape. */
const SQUARE = "M-32-32h64v64h-64Z";

function pictureOf(attribute: Attribute, face: Face, colourBlind: boolean) {
  switch (attribute) {
    case "number":
      return { marks: [{ path: repeated(face.number, 36, (x) => circle(x, 0, 13)), fill: "ink" }] };
    case "colour":
      return colourBlind
        ? { marks: ribbonMarks(face.colour, 2), transform: "scale(1.4)" }
        : { marks: [{ path: circle(0, 0, 34), fill: inkOf(face.colour) }] };
    case "shading":
      return { marks: shadedMarks(SQUARE, face.shading, "ink") };
    case "shape":
      return {
        marks: symbolMarks({ ...face, shading: "solid" }, "muted"),
        transform: "scale(0.52)",
      };
  }
}

interface ValuePictureProps {
  attribute: Attribute;
  face: Face;
  colourBlind: boolean;
  label: string;
  className?: string;
}

/** One attribute of a card, with the other three taken away. */
export function ValuePicture({
  attribute,
  face,
  colourBlind,
  label,
  className,
}: ValuePictureProps) {
  return (
    <svg role="img" aria-label={label} viewBox="-66 -44 132 88" className={className}>
      <SvgMarks {...pictureOf(attribute, face, colourBlind)} />
    </svg>
  );
}
