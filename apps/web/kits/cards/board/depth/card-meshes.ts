import { ATTRIBUTES, digitOf } from "@playpath/game-core/cards";
import {
  Color,
  DynamicDrawUsage,
  Group,
  InstancedInterleavedBuffer,
  InterleavedBufferAttribute,
  LinearSRGBColorSpace,
  Mesh,
  ShaderMaterial,
  type Texture,
} from "three";
import { tokenColour } from "@/shared/graphics/token-colour";
import { borderWidthOf, cornerOf, SIZES } from "../stage/layout";
import { borderOf, stateOf, type View } from "../stage/view";
import { cardGeometry, shadowGeometry } from "./geometry";
import { createLifts } from "./lifts";
import { poseOf } from "./pose";
import { CARD_SHADERS, INSTANCE, SHADOW_SHADERS } from "./shaders";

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
