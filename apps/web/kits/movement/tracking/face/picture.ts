/** Axes as in a picture: x to its right, y down, z away from the camera. */
export type Vector = readonly [x: number, y: number, z: number];

export const ORIGIN: Vector = [0, 0, 0];

export const plus = (a: Vector, b: Vector): Vector => [a[0] + b[0], a[1] + b[1], a[2] + b[2]];
export const minus = (a: Vector, b: Vector): Vector => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
export const times = (a: Vector, k: number): Vector => [a[0] * k, a[1] * k, a[2] * k];
export const dot = (a: Vector, b: Vector) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
export const length = (a: Vector) => Math.hypot(...a);
export const unit = (a: Vector) => times(a, 1 / length(a));

export const cross = (a: Vector, b: Vector): Vector => [
  a[1] * b[2] - a[2] * b[1],
  a[2] * b[0] - a[0] * b[2],
  a[0] * b[1] - a[1] * b[0],
];

export const mean = (points: readonly Vector[]) =>
  times(points.reduce(plus, ORIGIN), 1 / points.length);

/** In pixels. */
export interface FrameSize {
  readonly width: number;
  readonly height: number;
}

/** A part of the frame, by its centre, in pixels. It may reach past the edges. */
export interface Square {
  readonly x: number;
  readonly y: number;
  readonly size: number;
  /** Clockwise, in radians. */
  readonly roll: number;
}

/** A child's. An adult's wider face reads as nearer, and their steps as shorter, in proportion. */
export const FACE_WIDTH_MM = 130;

/**
 * Browsers do not tell a camera's field of view, so this takes a common 65° across 16:9. It goes by
 * the shorter side, which stays the same when the picture is cropped to 4:3 or turned upright.
 */
const focalLength = ({ width, height }: FrameSize) => 1.396 * Math.min(width, height);

/** In mm from the camera: where something is that appears at this pixel and this scale. */
export function placeOf(x: number, y: number, pixelsPerMm: number, frame: FrameSize): Vector {
  return [
    (x - frame.width / 2) / pixelsPerMm,
    (y - frame.height / 2) / pixelsPerMm,
    focalLength(frame) / pixelsPerMm,
  ];
}

export function wholeFrame({ width, height }: FrameSize): Square {
  return { x: width / 2, y: height / 2, size: Math.max(width, height), roll: 0 };
}

export function squareAround([x, y, z]: Vector, sizeMm: number, frame: FrameSize): Square {
  const pixelsPerMm = focalLength(frame) / z;
  return {
    x: frame.width / 2 + x * pixelsPerMm,
    y: frame.height / 2 + y * pixelsPerMm,
    size: sizeMm * pixelsPerMm,
    roll: 0,
  };
}

/** From fractions of a square, measured from its centre, to pixels of the frame. */
export function inFrame([x, y, z]: Vector, square: Square): Vector {
  const cos = Math.cos(square.roll) * square.size;
  const sin = Math.sin(square.roll) * square.size;
  return [square.x + x * cos - y * sin, square.y + x * sin + y * cos, z * square.size];
}
