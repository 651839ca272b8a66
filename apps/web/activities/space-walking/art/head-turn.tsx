import type { HeadDirection } from "@playpath/game-core/movement";
import { Helmet } from "./astronaut";
import { At } from "./picture";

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
