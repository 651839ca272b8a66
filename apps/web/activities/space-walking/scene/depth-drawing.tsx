import { Canvas, useThree } from "@react-three/fiber";
import { useCallback, useEffect, useMemo, useRef } from "react";
import {
  BufferAttribute,
  type BufferGeometry,
  CapsuleGeometry,
  Color,
  CylinderGeometry,
  ExtrudeGeometry,
  type Group,
  type Mesh,
  Shape,
  ShapeGeometry,
  SphereGeometry,
  TorusGeometry,
  Vector2,
} from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { tokenColour } from "@/shared/graphics/token-colour";
import { useFollowing } from "./easing";
import {
  ASTRONAUT_HEIGHT,
  CAMERA,
  type DrawingProps,
  footing,
  type Look,
  lookOf,
  type Outline,
  type Place,
  TILES,
  type Tile,
  tileDesign,
} from "./layout";

type Part = readonly [shape: BufferGeometry, colourToken: string];

/** Joins parts into one geometry that carries their colours, and so takes one draw call. */
function painted(parts: readonly Part[]): BufferGeometry {
  return mergeGeometries(
    parts.map(([shape, token]) => {
      const part = shape.index ? shape.toNonIndexed() : shape;
      const colour = new Color(tokenColour(token));
      const { count } = part.getAttribute("position");
      const colours = new Float32Array(count * 3);
      for (let vertex = 0; vertex < count; vertex++) colour.toArray(colours, vertex * 3);
      return part.deleteAttribute("uv").setAttribute("color", new BufferAttribute(colours, 3));
    }),
  );
}

/** A part's outline: a swollen copy turned inside out, of which only the far side is drawn. */
function outlineOf([shape]: Part, width: number): Part {
  const hull = shape.clone();
  const [position, normal] = [hull.getAttribute("position"), hull.getAttribute("normal")];
  for (let i = 0; i < position.array.length; i++) {
    position.array[i] = (position.array[i] ?? 0) + (normal.array[i] ?? 0) * width;
  }
  const order = hull.index?.array ?? Array.from({ length: position.count }, (_, i) => i);
  return [hull.setIndex([...order].reverse()), "space-deep"];
}

/** Builds geometries once for each `build`, and frees them when they are replaced or unmounted. */
function useGeometries<Made extends Record<string, BufferGeometry>>(build: () => Made) {
  const made = useMemo(() => build(), [build]);
  useEffect(
    () => () => {
      for (const geometry of Object.values(made)) geometry.dispose();
    },
    [made],
  );
  return made;
}

const QUARTER = Math.PI / 2;
const HELMET = 0.215;

const ball = (radius: number) => new SphereGeometry(radius, 12, 8);
const limb = (radius: number, length: number) => new CapsuleGeometry(radius, length, 4, 12);
const band = (radius: number, height: number) => new CylinderGeometry(radius, radius, height, 16);
const box = (x: number, y: number, z: number, radius: number) =>
  new RoundedBoxGeometry(x, y, z, 2, radius);

/** The outline keeps a white suit clear of the lit tile. */
const outlined = (solids: Part[], details: Part[]) =>
  painted([...solids, ...details, ...solids.map((part) => outlineOf(part, 0.014))]);

function arm(side: number): Part[] {
  const parts: Part[] = [
    [limb(0.06, 0.17).translate(0, -0.09, 0), "space-suit"],
    [band(0.065, 0.04).translate(0, -0.165, 0), "space-coral"],
    [ball(0.062).translate(0, -0.235, 0), "space-shade"],
  ];
  for (const [shape] of parts) shape.rotateZ(side * 0.45).translate(side * 0.17, 0.53, 0);
  return parts;
}

const leg = (side: number): Part[] => [
  [limb(0.074, 0.18).translate(side * 0.09, 0.2, 0), "space-suit"],
  [box(0.16, 0.1, 0.21, 0.04).translate(side * 0.095, 0.05, -0.02), "space-shade"],
];

const body = () =>
  outlined(
    [
      [box(0.34, 0.36, 0.25, 0.11).translate(0, 0.43, 0), "space-suit"],
      [box(0.26, 0.26, 0.12, 0.05).translate(0, 0.45, 0.16), "space-coral"],
      [band(0.13, 0.05).translate(0, 0.615, 0), "space-shade"],
      ...[-1, 1].flatMap((side) => [...arm(side), ...leg(side)]),
    ],
    [
      [limb(0.042, 0.12).translate(-0.056, 0.45, 0.215), "space-suit"],
      [limb(0.042, 0.12).translate(0.056, 0.45, 0.215), "space-suit"],
      [box(0.25, 0.035, 0.07, 0.015).translate(0, 0.45, 0.228), "space-haze"],
    ],
  );

/** The visor wraps far round, and a stripe runs over the crown, so that a turn shows from behind. */
const head = () =>
  outlined(
    [
      [new SphereGeometry(HELMET, 24, 16), "space-suit"],
      [band(0.058, 0.47).rotateZ(QUARTER).translate(0, -0.02, 0.02), "space-shade"],
    ],
    [
      [new SphereGeometry(HELMET + 0.008, 16, 10, 3 * QUARTER - 1.3, 2.6, 0.7, 1.45), "space-haze"],
      [
        new TorusGeometry(HELMET - 0.022, 0.034, 8, 20, 2.7).rotateZ(0.95).rotateY(QUARTER),
        "space-coral",
      ],
    ],
  );

/** One unit tall, facing away from the camera. The head turns about its own centre. */
const buildSuit = () => ({ body: body(), head: head() });
const HEAD_HEIGHT = 0.79;

/** Tipped away from the camera, which would otherwise see little but helmet. In radians. */
const TIP = -0.56;
/** Larger than life, to be seen from across a room. In radians. */
const FULL_YAW = 1.15;
const FULL_PITCH = 0.75;

function Astronaut({ follow, tracked, reducedMotion }: DrawingProps) {
  const suit = useGeometries(buildSuit);
  const invalidate = useThree((state) => state.invalidate);
  const place = useRef<Group>(null);
  const figure = useRef<Group>(null);
  const head = useRef<Mesh>(null);

  useFollowing(follow, reducedMotion, (stance, lean) => {
    const { x, z } = footing(stance);
    place.current?.position.set(x, 0.02, z);
    figure.current?.rotation.set(TIP, -lean * 2, -lean);
    head.current?.rotation.set(stance.pitch * FULL_PITCH, -stance.yaw * FULL_YAW, 0, "YXZ");
    invalidate();
  });

  // Always transparent: changing that flag would compile a new shader in the middle of play.
  const cloth = <meshLambertMaterial vertexColors transparent opacity={tracked ? 1 : 0.45} />;
  return (
    <group ref={place} scale={ASTRONAUT_HEIGHT}>
      <mesh rotation-x={-Math.PI / 2} scale={[0.29, 0.17, 1]} renderOrder={-1}>
        <circleGeometry args={[1, 24]} />
        <meshBasicMaterial
          color={tokenColour("space-deep")}
          transparent
          opacity={tracked ? 0.3 : 0.1}
          depthWrite={false}
        />
      </mesh>
      <group ref={figure} position-y={0.03} scale={0.95}>
        <mesh geometry={suit.body}>{cloth}</mesh>
        <mesh ref={head} geometry={suit.head} position-y={HEAD_HEIGHT}>
          {cloth}
        </mesh>
      </group>
    </group>
  );
}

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

function Slab({ place, highContrast, ...drawing }: DrawingProps & { place: Place }) {
  const { tile, x, z, turn } = place;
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
    <mesh geometry={looks[lookOf(tile, drawing)]} position={[x, 0, z]} rotation-y={turn}>
      <meshBasicMaterial vertexColors />
    </mesh>
  );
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
        {TILES.map((place) => (
          <Slab key={place.tile} place={place} {...props} />
        ))}
        <Astronaut {...props} />
      </Canvas>
    </div>
  );
}
