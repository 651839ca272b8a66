import {
  type HeadDirection,
  type Movement,
  STEP_DIRECTIONS,
  type StepDirection,
} from "@playpath/game-core/movement";
import { AstronautFromBehind, Helmet } from "./astronaut";
import { Arrow, type ArtProps, At, HEADINGS, Picture } from "./picture";

const TURNS = {
  left: { x: -1, y: 0, turn: -90 },
  right: { x: 1, y: 0, turn: 90 },
  up: { x: 0, y: -1, turn: 0 },
  down: { x: 0, y: 1, turn: 180 },
};

interface HeadTurnProps {
  direction: HeadDirection | "centre";
  arrowClassName: string;
}

/** A face and where it should look, 200 by 90 about the origin. Head arrows are lines; step arrows are solid. */
export function HeadTurn({ direction, arrowClassName }: HeadTurnProps) {
  const line = { fill: "none", strokeLinecap: "round", strokeLinejoin: "round" } as const;
  if (direction === "centre") {
    return (
      <>
        <At x={0} y={0} scale={1.9}>
          <Helmet />
        </At>
        <path
          d="M-82-20-62 0-82 20M82-20 62 0 82 20"
          strokeWidth={12}
          className={arrowClassName}
          {...line}
        />
      </>
    );
  }
  const { x, y, turn } = TURNS[direction];
  const side = x || 1;
  return (
    <>
      <At x={-48 * side} y={0} scale={1.9}>
        <Helmet x={x} y={y} />
      </At>
      <At x={50 * side} y={0} turn={turn}>
        <path d="M0 32V-31M-27-5 0-32 27-5" strokeWidth={15} className={arrowClassName} {...line} />
      </At>
    </>
  );
}

const PLACES = {
  forward: { x: 120, y: 32 },
  left: { x: 47, y: 92 },
  right: { x: 193, y: 92 },
  back: { x: 120, y: 148 },
};

function Pad({ x, y, lit = false }: { x: number; y: number; lit?: boolean }) {
  const shape = { x: x - 32, width: 64, height: 44, rx: 11 };
  return (
    <>
      <rect {...shape} y={y - 18} className={lit ? "fill-space-gold" : "fill-night"} />
      <rect {...shape} y={y - 23} className={lit ? "fill-starlight" : "fill-space-tile"} />
    </>
  );
}

/** Seen from behind the player: forward is the upper tile. */
function Step({ direction }: { direction: StepDirection }) {
  const sideways = direction === "left" || direction === "right";
  return (
    <>
      {STEP_DIRECTIONS.map((tile) => (
        <Pad key={tile} {...PLACES[tile]} lit={tile === direction} />
      ))}
      <Pad x={120} y={92} />
      <Arrow {...PLACES[direction]} turn={HEADINGS[direction]} onLight />
      <At x={120} y={109} scale={0.56}>
        <g transform={direction === "left" ? "scale(-1 1)" : undefined}>
          <AstronautFromBehind pose={sideways ? "stride" : "stand"} />
        </g>
      </At>
    </>
  );
}

export function MovementPicture({ movement, className }: ArtProps & { movement: Movement }) {
  return (
    <Picture className={className}>
      {movement.kind === "step" ? (
        <Step direction={movement.direction} />
      ) : (
        <At x={120} y={90} scale={1.1}>
          <HeadTurn direction={movement.direction} arrowClassName="stroke-space-aurora" />
        </At>
      )}
    </Picture>
  );
}

const SPIRAL = "m0 0a2.5 2.5 0 0 1 5 0a5 5 0 0 1-10 0a7.5 7.5 0 0 1 15 0";

/** One colour for all. Each rating tilts further, has more swirls and fills more of the gauge. */
const FACES = [
  { eyes: "M-12-7v4M12-7v4", eyeWidth: 5.5, mouth: "M-15 10Q0 25 15 10" },
  { eyes: "M-12-7v4M12-7v4", eyeWidth: 5.5, mouth: "M-10 15Q0 18 10 14" },
  { eyes: "M-12-4v3M12-4v3M-18-11l9-4M18-11l-9-4", eyeWidth: 4.2, mouth: "M-10 17Q0 14 10 17" },
  {
    eyes: "M-18-3q6 4 12 0M6-3q6 4 12 0M-19-11l10-5M19-11l-10-5",
    eyeWidth: 3.6,
    mouth: "M-12 18q4-6 8-2t8 0 8 2",
  },
  { eyes: `M-16-6${SPIRAL}M12-6${SPIRAL}`, eyeWidth: 2.8, mouth: "M-12 21Q0 5 12 21Q0 17-12 21" },
];

const SWIRLS = [
  "M-24-42Q0-52 24-42",
  "M-43-20Q-52 0-43 20M43-20Q52 0 43 20",
  "M-26-51Q0-63 26-51",
  "M-52-22Q-61 0-52 22M52-22Q61 0 52 22",
];

/** From 0, fine, to 4, very dizzy. */
export function DizzinessPicture({ rating, className }: ArtProps & { rating: number }) {
  const face = FACES[rating];
  if (!face) throw new RangeError(`A dizziness rating is 0, 1, 2, 3 or 4, not ${rating}.`);
  return (
    <Picture width={132} height={156} className={className}>
      <At x={66} y={68} turn={rating * 5}>
        <circle r={37} className="fill-starlight" />
        <path d={face.eyes} strokeWidth={face.eyeWidth} className="stroke-night" />
        <path d={face.mouth} strokeWidth={4} className="stroke-night" />
        <path
          d={SWIRLS.slice(0, rating).join("")}
          strokeWidth={3.5}
          className="stroke-space-shade"
        />
      </At>
      {[1, 2, 3, 4].map((mark) => (
        <circle
          key={mark}
          cx={11 + mark * 22}
          cy={135}
          r={7}
          strokeWidth={2}
          className={mark <= rating ? "fill-space-suit stroke-space-suit" : "stroke-space-rim"}
        />
      ))}
    </Picture>
  );
}
