import { ATTRIBUTES, digitOf } from "@playpath/game-core/cards";
import {
  Color,
  DynamicDrawUsage,
  Float32BufferAttribute,
  Group,
  InstancedBufferGeometry,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LinearSRGBColorSpace,
  Mesh,
  ShaderMaterial,
  type Texture,
} from "three";
import { tokenColour } from "@/shared/graphics/token-colour";
import { borderWidthOf, cornerOf, SIZES } from "../stage/layout";
import { borderOf, stateOf, type View } from "../stage/stage";
import { createLifts, poseOf } from "./pose";
import { CARD_SHADERS, INSTANCE, SHADOW_SHADERS } from "./shaders";

const CORNER_STEPS = 6;
const CORNERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

/**
 * A slab with rounded corners, which the shader stretches to any size without bending them.
 * `position` is a corner of the unit slab. `rim` is the way out from that corner's centre, then
 * the surface: 1 for the face, 0 for the edge and -1 for the back.
 */
function cardGeometry(): InstancedBufferGeometry {
  const outline = CORNERS.flatMap(([x, y], quarter) =>
    Array.from({ length: CORNER_STEPS + 1 }, (_, step) => {
      const angle = ((quarter + step / CORNER_STEPS) * Math.PI) / 2;
      return { x, y, out: [Math.cos(angle), Math.sin(angle)] };
    }),
  );
  const rings = [
    { z: 0, surface: 1 },
    { z: 0, surface: 0 },
    { z: -1, surface: 0 },
    { z: -1, surface: -1 },
  ];
  const count = outline.length;
  const triangles = outline.flatMap((_, at) => {
    const next = (at + 1) % count;
    const [top, bottom, back] = [count, 2 * count, 3 * count];
    const edge = [top + at, top + next, bottom + at, top + next, bottom + next, bottom + at];
    return at > 0 && next > 0 ? [...edge, 0, next, at, back, back + at, back + next] : edge;
  });

  const geometry = new InstancedBufferGeometry();
  const positions = rings.flatMap(({ z }) => outline.flatMap(({ x, y }) => [x, y, z]));
  const rims = rings.flatMap(({ surface }) => outline.flatMap(({ out }) => [...out, surface]));
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.setAttribute("rim", new Float32BufferAttribute(rims, 3));
  return geometry.setIndex(triangles);
}

function shadowGeometry(): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  const positions = CORNERS.flatMap(([x, y]) => [x, y, 0]);
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  return geometry.setIndex([0, 2, 1, 0, 3, 2]);
}

/** A full board with two more on their way out. Past that, the oldest to leave are not drawn. */
const CAPACITY = 72;
const STRIDE = 4 * INSTANCE.length;
const DIMMED = 0.62;

/** Left in sRGB from token to screen, so that a card's colours are exactly the flat board's. */
const colourOf = (token: string) => new Color().setStyle(tokenColour(token), LinearSRGBColorSpace);

/** Every card in one draw call, and every shadow in another. */
export function createCardMeshes() {
  const instances = new InstancedInterleavedBuffer(new Float32Array(CAPACITY * STRIDE), STRIDE);
  instances.setUsage(DynamicDrawUsage);
  const uniforms = {
    atlas: { value: null as Texture | null },
    space: { value: [1, 1] },
    symbols: { value: 1 },
    aids: { value: [0, 0, 0] },
    paper: { value: colourOf("card") },
    edge: { value: colourOf("card-edge") },
    ink: { value: colourOf("ink") },
    shade: { value: colourOf("table-shade") },
    glow: { value: colourOf("starlight") },
  };
  const shadow = { ...SHADOW_SHADERS, uniforms, transparent: true, depthWrite: false };
  const meshes = [
    new Mesh(cardGeometry(), new ShaderMaterial({ ...CARD_SHADERS, uniforms })),
    new Mesh(shadowGeometry(), new ShaderMaterial(shadow)),
  ];
  for (const mesh of meshes) {
    mesh.frustumCulled = false;
    mesh.matrixAutoUpdate = false;
    for (const [index, name] of INSTANCE.entries()) {
      mesh.geometry.setAttribute(name, new InterleavedBufferAttribute(instances, 4, 4 * index));
    }
  }
  const lifts = createLifts();

  /** Returns what sets the meshes for a moment, and says whether a later one would differ. */
  function show(view: View): (now: number) => boolean {
    const { script, pieces } = view.stage;
    const { cardSize, colourBlind, shapeAssist, highContrast } = view.appearance;
    uniforms.space.value = [script.space.width, script.space.height];
    uniforms.symbols.value = SIZES[cardSize].symbols;
    uniforms.aids.value = [colourBlind, shapeAssist, highContrast].map(Number);
    lifts.aim(pieces, (piece) => stateOf(piece, view).lifted, performance.now());

    const cards = pieces.slice(-CAPACITY).map((piece) => {
      const state = stateOf(piece, view);
      const border = borderOf(state, view);
      const [number = 0, ...digits] = ATTRIBUTES.map((each) => digitOf(piece.card, each));
      const edging = border ? [...colourOf(border), borderWidthOf(piece.place)] : [0, 0, 0, 0];
      return { piece, state, fixed: [number + 1, ...digits, ...edging] };
    });

    function valuesOf({ piece, state, fixed }: (typeof cards)[number], now: number) {
      const lift = lifts.of(piece, now);
      const pose = poseOf(piece, script, lift, now);
      if (!pose) return null;
      const { x, y, altitude, scale, width, height, flip, spin } = pose;
      const glow = state.verdict === "valid" ? (script.still ? 1 : lift) : 0;
      const thickness = Math.max(4, Math.min(8, width / 36));
      const finish = [cornerOf(pose), state.dimmed ? DIMMED : 1, glow, thickness];
      return [x, y, altitude, scale, width, height, flip, spin, ...fixed, ...finish];
    }

    // Most cards lie still while a few move, so theirs are worked out once.
    const drawn = cards.map((card) => {
      const { id, arrival, move, departure, verdict } = card.piece;
      const spans = [arrival, move, departure, verdict, lifts.spanOf(id)];
      const restsAt = Math.max(0, ...spans.map((span) => span?.end ?? 0));
      return { card, restsAt, atRest: valuesOf(card, restsAt) };
    });
    const allRestAt = Math.max(0, ...drawn.map(({ restsAt }) => restsAt));

    return (now) => {
      let count = 0;
      for (const { card, restsAt, atRest } of drawn) {
        const values = now < restsAt ? valuesOf(card, now) : atRest;
        if (values) instances.set(values, STRIDE * count++);
      }
      instances.needsUpdate = true;
      for (const { geometry } of meshes) geometry.instanceCount = count;
      return now < allRestAt;
    };
  }

  return {
    group: new Group().add(...meshes),
    show,
    printWith(atlas: Texture): void {
      uniforms.atlas.value = atlas;
    },
    dispose(): void {
      for (const { geometry, material } of meshes) {
        geometry.dispose();
        material.dispose();
      }
    },
  };
}
