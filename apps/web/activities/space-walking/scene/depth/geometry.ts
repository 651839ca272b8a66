import { useEffect, useMemo } from "react";
import { BufferAttribute, type BufferGeometry, Color } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { tokenColour } from "@/shared/graphics/token-colour";

export type Part = readonly [shape: BufferGeometry, colourToken: string];

/** Joins parts into one geometry that carries their colours, and so takes one draw call. */
export function painted(parts: readonly Part[]): BufferGeometry {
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
export function outlineOf([shape]: Part, width: number): Part {
  const hull = shape.clone();
  const [position, normal] = [hull.getAttribute("position"), hull.getAttribute("normal")];
  for (let i = 0; i < position.array.length; i++) {
    position.array[i] = (position.array[i] ?? 0) + (normal.array[i] ?? 0) * width;
  }
  const order = hull.index?.array ?? Array.from({ length: position.count }, (_, i) => i);
  return [hull.setIndex([...order].reverse()), "space-deep"];
}

/** Builds geometries once for each `build`, and frees them when they are replaced or unmounted. */
export function useGeometries<Made extends Record<string, BufferGeometry>>(build: () => Made) {
  const made = useMemo(() => build(), [build]);
  useEffect(
    () => () => {
      for (const geometry of Object.values(made)) geometry.dispose();
    },
    [made],
  );
  return made;
}
