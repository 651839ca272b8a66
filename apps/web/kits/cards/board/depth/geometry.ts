import { Float32BufferAttribute, InstancedBufferGeometry } from "three";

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
export function cardGeometry(): InstancedBufferGeometry {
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

export function shadowGeometry(): InstancedBufferGeometry {
  const geometry = new InstancedBufferGeometry();
  const positions = CORNERS.flatMap(([x, y]) => [x, y, 0]);
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  return geometry.setIndex([0, 2, 1, 0, 3, 2]);
}
