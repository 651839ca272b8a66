import { useRef } from "react";
import { AstronautFromBehind, FIGURE_HEIGHT } from "../art/astronaut";
import { FlatTiles } from "./flat-tiles";
import { ASTRONAUT_HEIGHT, FRAME, footing, project } from "./layout";
import type { DrawingProps } from "./stage-props";
import { useFollowing } from "./use-following";

export function FlatDrawing({ follow, tracked, reducedMotion, ...tiles }: DrawingProps) {
  const astronaut = useRef<SVGGElement>(null);

  useFollowing(follow, reducedMotion, (stance, lean) => {
    const feet = footing(stance);
    const { x, y, scale } = project(feet.x, 0, feet.z);
    const size = (scale * ASTRONAUT_HEIGHT) / FIGURE_HEIGHT;
    const style = astronaut.current?.style;
    style?.setProperty("transform", `translate(${x}px,${y}px) scale(${size}) rotate(${lean}rad)`);
    style?.setProperty("--yaw", String(stance.yaw));
    style?.setProperty("--pitch", String(stance.pitch));
  });

  return (
    <svg
      aria-hidden="true"
      data-drawing="flat"
      viewBox={`0 0 ${FRAME.width} ${FRAME.height}`}
      className="absolute inset-0 size-full overflow-visible"
    >
      <FlatTiles {...tiles} />
      <g ref={astronaut} data-astronaut opacity={tracked ? 1 : 0.45}>
        <ellipse cy={-1} rx={27} ry={9} className="fill-space-deep/30" />
        <AstronautFromBehind />
      </g>
    </svg>
  );
}
