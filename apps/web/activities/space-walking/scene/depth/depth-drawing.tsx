import { Canvas, useThree } from "@react-three/fiber";
import { useCallback, useEffect } from "react";
import { ExtrudeGeometry, Shape, ShapeGeometry, Vector2 } from "three";
import { CAMERA, type DrawingProps, TILES, type Tile } from "../layout";
import { type Look, lookOf, type Outline, tileDesign } from "../tile-design";
import { Astronaut } from "./astronaut";
import { type Part, painted, useGeometries } from "./geometry";

const shapeOf = (outline: Outline) => new Shape(outline.map(([x, y]) => new Vector2(x, y)));

function tileGeometry(tile: Tile, look: Look, highContrast: boolean) {
  const { slab, layers } = tileDesign(tile, look, highContrast);
  // The slab stops just under its face, so that the two do not fight for the same depth.
  const depth = slab.top - slab.bottom - 0.003;
  const sides = new ExtrudeGeometry(shapeOf(slab.outline), { depth, bevelEnabled: false });
  return painted([
    [sides.translate(0, 0, slab.bottom), slab.colour],
    ...layers.map(
      ({ outline, height, colour }): Part => [
        new ShapeGeometry(shapeOf(outline)).translate(0, 0, height),
        colour,
      ],
    ),
  ]).rotateX(-Math.PI / 2);
}

interface SlabProps {
  place: (typeof TILES)[number];
  look: Look;
  highContrast: boolean;
}

function Slab({ place: { tile, x, z, turn }, look, highContrast }: SlabProps) {
  const looks = useGeometries(
    useCallback(
      () => ({
        lit: tileGeometry(tile, "lit", highContrast),
        waiting: tileGeometry(tile, "waiting", highContrast),
        unused: tileGeometry(tile, "unused", highContrast),
      }),
      [tile, highContrast],
    ),
  );
  return (
    <mesh geometry={looks[look]} position={[x, 0, z]} rotation-y={turn}>
      <meshBasicMaterial vertexColors />
    </mesh>
  );
}

function Tiles(props: Pick<DrawingProps, "lit" | "available" | "highContrast">) {
  return TILES.map((place) => (
    <Slab
      key={place.tile}
      place={place}
      look={lookOf(place.tile, props)}
      highContrast={props.highContrast}
    />
  ));
}

const RENDERER = { powerPreference: "low-power" } as const;

/** Stops listening on unmount, when the renderer gives up its context on purpose. */
function WatchContext({ onLost }: { onLost(): void }) {
  const canvas = useThree((state) => state.gl.domElement);
  useEffect(() => {
    canvas.addEventListener("webglcontextlost", onLost);
    return () => canvas.removeEventListener("webglcontextlost", onLost);
  }, [canvas, onLost]);
  return null;
}

export default function DepthDrawing({ onLost, ...props }: DrawingProps & { onLost(): void }) {
  return (
    <div aria-hidden="true" data-drawing="3d" className="absolute inset-0">
      <Canvas flat frameloop="demand" dpr={[1, 1.5]} gl={RENDERER} camera={CAMERA}>
        <WatchContext onLost={onLost} />
        <ambientLight intensity={1.7} />
        <directionalLight position={[-4, 7, 3]} intensity={1.7} />
        <Tiles {...props} />
        <Astronaut {...props} />
      </Canvas>
    </div>
  );
}
