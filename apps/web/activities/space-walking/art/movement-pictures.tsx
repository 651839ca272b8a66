import {
  type HeadDirection,
  STEP_DIRECTIONS,
  type StepDirection,
} from "@playpath/game-core/movement";
import { AstronautFromBehind } from "./astronaut";
import { HeadTurn } from "./head-turn";
import { type ArtProps, At, Picture } from "./picture";
import { Arrow, HEADINGS } from "./things";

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

/** Laid out as the stage is: forward is the upper tile. */
export function StepPicture({ direction, className }: ArtProps & { direction: StepDirection }) {
  return (
    <Picture className={className}>
      {STEP_DIRECTIONS.map((tile) => (
        <Pad key={tile} {...PLACES[tile]} lit={tile === direction} />
      ))}
      <Pad x={120} y={92} />
      <Arrow {...PLACES[direction]} turn={HEADINGS[direction]} onLight />
      <At x={120} y={109} scale={0.56}>
        <g transform={direction === "left" ? "scale(-1 1)" : undefined}>
          <AstronautFromBehind
            pose={direction === "left" || direction === "right" ? "stride" : "stand"}
          />
        </g>
      </At>
    </Picture>
  );
}

export function HeadTurnPicture({
  direction,
  className,
}: ArtProps & { direction: HeadDirection | "centre" }) {
  return (
    <Picture className={className}>
      <At x={120} y={90} scale={1.1}>
        <HeadTurn direction={direction} arrowClassName="stroke-space-aurora" />
      </At>
    </Picture>
  );
}
