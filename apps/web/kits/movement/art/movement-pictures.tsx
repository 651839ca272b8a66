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
