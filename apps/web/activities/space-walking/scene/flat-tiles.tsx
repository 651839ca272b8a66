import { project, TILES } from "./layout";
import type { DrawingProps } from "./stage-props";
import { lookOf, type Outline, tileDesign } from "./tile-design";

type Place = (typeof TILES)[number];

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
export function FlatTiles(props: Pick<DrawingProps, "lit" | "available" | "highContrast">) {
  return TILES.map((place) => {
    const look = lookOf(place.tile, props);
    const { slab, layers } = tileDesign(place.tile, look, props.highContrast);
    return (
      <g key={place.tile} data-tile={place.tile} data-look={look}>
        <path
          d={walls(
            inFrame(slab.outline, slab.top, place),
            inFrame(slab.outline, slab.bottom, place),
          )}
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
