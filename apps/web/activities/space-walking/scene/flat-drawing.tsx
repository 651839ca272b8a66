import { useRef } from "react";
import { AstronautFromBehind, FIGURE_HEIGHT } from "@/kits/movement/art/astronaut";
import { useFollowing } from "./easing";
import {
  ASTRONAUT_HEIGHT,
  type DrawingProps,
  FRAME,
  footing,
  lookOf,
  type Outline,
  type Place,
  project,
  TILES,
  tileDesign,
} from "./layout";

function inFrame(outline: Outline, height: number, { x, z, turn }: Place): string[] {
  const [sin, cos] = [Math.sin(turn), Math.cos(turn)];
  return outline.map(([across, ahead]) => {
    const point = project(x + across * cos - ahead * sin, height, z - across * sin - ahead * cos);
    return `${point.x.toFixed(1)} ${point.y.toFixed(1)}`;
  });
}

/** One quadrilateral for each edge of a slab. */
const walls = (upper: string[], lower: string[]) =>
  upper.map((_, i) => `M${upper.at(i - 1)} ${upper[i]} ${lower[i]} ${lower.at(i - 1)}Z`).join("");

const paint = (token: string) => `var(--color-${token})`;

/** The five tiles in perspective, in the units of the stage's frame. */
function FlatTiles(props: Pick<DrawingProps, "lit" | "available" | "highContrast">) {
  return TILES.map((place) => {
    const look = lookOf(place.tile, props);
    const { slab, layers } = tileDesign(place.tile, look, props.highContrast);
    const edgeAt = (height: number) => inFrame(slab.outline, height, place);
    return (
      <g key={place.tile} data-tile={place.tile} data-look={look}>
        <path
          d={walls(edgeAt(slab.top), edgeAt(slab.bottom))}
          fill={paint(slab.colour)}
          stroke={paint(slab.colour)}
          strokeLinejoin="round"
        />
        {layers.map(({ outline, height, colour }) => (
          <path key={height} d={`M${inFrame(outline, height, place)}Z`} fill={paint(colour)} />
        ))}
      </g>
    );
  });
}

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
