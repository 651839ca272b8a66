import { type CompiledModel, loadAndCompile, loadLiteRt, Tensor } from "@litertjs/core";
import type { Sight } from "../../kits/movement/tracking/face/follow";
import {
  FACE_WIDTH_MM,
  inFrame,
  type Square,
  times,
  type Vector,
} from "../../kits/movement/tracking/face/geometry";
import type { TrackerFile, TrackerFiles } from "../../kits/movement/tracking/protocol";

/** Both models take a square picture of this many pixels a side. */
const INPUT_SIZE = 192;

const GRID = 48;
const VALUES_PER_CELL = 16;
/** A probability of 0.6. */
const LEAST_FACE_LOGIT = 0.4;

interface Detection extends Square {
  readonly logit: number;
}

/** A cell holds an offset and a size, then key points, of which the first two are the eyes. */
function readDetections(cells: Float32Array, logits: Float32Array, region: Square) {
  const detections: Detection[] = [];
  logits.forEach((logit, cell) => {
    if (logit < LEAST_FACE_LOGIT) return;
    const value = (index: number) => (cells[cell * VALUES_PER_CELL + index] ?? 0) / INPUT_SIZE;
    const across = ((cell % GRID) + 0.5) / GRID - 0.5 + value(0);
    const down = (Math.floor(cell / GRID) + 0.5) / GRID - 0.5 + value(1);
    const [x, y, size] = inFrame([across, down, Math.max(value(2), value(3))], region);
    const roll = region.roll + Math.atan2(value(7) - value(5), value(6) - value(4));
    detections.push({ x, y, size, roll, logit });
  });
  return detections;
}

/** Several cells see each face. The surest speaks for it. */
function distinctFaces(detections: readonly Detection[]): Square[] {
  const faces: Square[] = [];
  for (const next of detections.toSorted((a, b) => b.logit - a.logit)) {
    const same = ({ x, y, size }: Square) => Math.hypot(x - next.x, y - next.y) < size / 2;
    if (!faces.some(same)) faces.push(next);
  }
  return faces;
}

function readLandmarks(values: Float32Array, crop: Square): Vector[] {
  const value = (index: number) => (values[index] ?? 0) / INPUT_SIZE;
  return Array.from({ length: values.length / 3 }, (_, i) =>
    inFrame([value(3 * i) - 0.5, value(3 * i + 1) - 0.5, value(3 * i + 2)], crop),
  );
}

/** Video keeps one colour for each two by two pixels, so a part must start on such a block. */
const even = (value: number) => 2 * Math.floor(value / 2);

/** The stored pixels of a frame, if they are shown just as they are stored. */
function storedRect(frame: VideoFrame): DOMRectReadOnly | null {
  const turned = ("rotation" in frame && frame.rotation) || ("flip" in frame && frame.flip);
  const rect = frame.visibleRect;
  const unscaled = rect?.width === frame.displayWidth && rect.height === frame.displayHeight;
  return unscaled && !turned ? rect : null;
}

/**
 * Draws at least the square's part of a frame, at its place in the frame. Drawing a whole
 * VideoFrame converts all of it to RGB, which takes about as long as running a model.
 */
function drawPart(
  context: OffscreenCanvasRenderingContext2D,
  frame: ImageBitmap | VideoFrame,
  { x, y, size, roll }: Square,
): void {
  const stored = frame instanceof ImageBitmap ? null : storedRect(frame);
  if (frame instanceof ImageBitmap || !stored) {
    context.drawImage(frame, 0, 0);
    return;
  }
  const reach = (size / 2) * (Math.abs(Math.cos(roll)) + Math.abs(Math.sin(roll))) + 4;
  const left = even(Math.max(0, x - reach));
  const top = even(Math.max(0, y - reach));
  const width = even(Math.min(stored.width, x + reach)) - left;
  const height = even(Math.min(stored.height, y + reach)) - top;
  if (width <= 0 || height <= 0) return;
  const visibleRect = { x: even(stored.x) + left, y: even(stored.y) + top, width, height };
  const part = new VideoFrame(frame, { visibleRect });
  context.drawImage(part, left, top, width, height);
  part.close();
}

/** A dim picture is brightened towards this, but only so far, because its noise grows too. */
const GOOD_BRIGHTNESS = 0.4;
const MOST_GAIN = 4;

const context = new OffscreenCanvas(INPUT_SIZE, INPUT_SIZE).getContext("2d", {
  willReadFrequently: true,
});
const input = new Float32Array(INPUT_SIZE * INPUT_SIZE * 3);

/** RGBA at the models' size, transparent beyond the edges of the frame. */
export function cutOut(frame: ImageBitmap | VideoFrame, square: Square): Uint8ClampedArray {
  if (!context) throw new Error("This browser cannot draw in a worker");
  const { x, y, size, roll } = square;
  const scale = INPUT_SIZE / size;
  context.resetTransform();
  context.clearRect(0, 0, INPUT_SIZE, INPUT_SIZE);
  // Shrinking a long way without averaging would skip a small face's eyes.
  context.imageSmoothingQuality = scale < 0.5 ? "medium" : "low";
  context.translate(INPUT_SIZE / 2, INPUT_SIZE / 2);
  context.rotate(-roll);
  context.scale(scale, scale);
  context.translate(-x, -y);
  drawPart(context, frame, square);
  return context.getImageData(0, 0, INPUT_SIZE, INPUT_SIZE).data;
}

/** Mean luma from 0 to 1, leaving out a margin of this share of the picture on every side. */
export function brightnessOf(pixels: Uint8ClampedArray, margin = 0): number {
  const from = Math.round(INPUT_SIZE * margin);
  let [luma, cover] = [0, 0];
  for (let row = from; row < INPUT_SIZE - from; row += 2) {
    for (let column = from; column < INPUT_SIZE - from; column += 2) {
      const i = (row * INPUT_SIZE + column) * 4;
      luma +=
        0.299 * (pixels[i] ?? 0) + 0.587 * (pixels[i + 1] ?? 0) + 0.114 * (pixels[i + 2] ?? 0);
      cover += pixels[i + 3] ?? 0;
    }
  }
  return cover > 0 ? Math.min(1, luma / cover) : 0;
}

/** RGB from `black` to 1. The next call overwrites it. */
function toInput(pixels: Uint8ClampedArray, black: -1 | 0): Float32Array<ArrayBuffer> {
  const gain = Math.min(MOST_GAIN, Math.max(1, GOOD_BRIGHTNESS / brightnessOf(pixels)));
  const scale = (gain * (1 - black)) / 255;
  for (let from = 0, to = 0; to < input.length; from++) {
    if (from % 4 !== 3) input[to++] = Math.min(1, (pixels[from] ?? 0) * scale + black);
  }
  return input;
}

const LANDMARKS = 468;

/**
 * The file is a protobuf, fixed by its checksum. After a header, each landmark has five numbers
 * (x, y, z, u, v), each of them a tag byte and a float.
 */
const HEADER_BYTES = 8;
const NUMBER_BYTES = 5;
const NUMBERS_PER_LANDMARK = 5;

/** In mm from the middle of the head, on a picture's axes. */
function readCanonicalFace(file: ArrayBuffer): Vector[] {
  const bytes = new DataView(file, HEADER_BYTES);
  const points = Array.from({ length: LANDMARKS }, (_, landmark): Vector => {
    const number = (index: number) =>
      bytes.getFloat32((landmark * NUMBERS_PER_LANDMARK + index) * NUMBER_BYTES + 1, true);
    return [number(0), -number(1), -number(2)];
  });
  const width = 2 * Math.max(...points.map(([x]) => x));
  return points.map((point) => times(point, FACE_WIDTH_MM / width));
}

export interface Models {
  readonly detector: CompiledModel;
  readonly landmarks: CompiledModel;
  readonly canonical: readonly Vector[];
}

async function download({ path, integrity }: TrackerFile): Promise<ArrayBuffer> {
  const response = await fetch(path, { integrity }).catch(() => null);
  if (!response?.ok) throw new Error(`${path} could not be fetched, or has been altered`);
  return response.arrayBuffer();
}

const compile = (model: ArrayBuffer) =>
  loadAndCompile(new Uint8Array(model), { accelerator: "wasm" });

export async function loadModels(files: TrackerFiles): Promise<Models> {
  // LiteRT's loader reads its options from this global, and would print its progress as errors.
  Object.assign(self, {
    Module: { locateFile: () => files.runtime.path, printErr: console.debug },
  });
  const [detector, landmarks, canonicalFace] = await Promise.all([
    download(files.detector),
    download(files.landmarks),
    download(files.canonicalFace),
    loadLiteRt(files.loader.path),
  ]);
  return {
    detector: await compile(detector),
    landmarks: await compile(landmarks),
    canonical: readCanonicalFace(canonicalFace),
  };
}

/** Each model answers with its measurements, then with how sure it is. */
async function run(model: CompiledModel, picture: Float32Array<ArrayBuffer>) {
  const input = new Tensor(picture, [1, INPUT_SIZE, INPUT_SIZE, 3]);
  const outputs = await model.run(input);
  const [values, logits] = outputs.map((output) => output.toTypedArray());
  for (const tensor of [input, ...outputs]) tensor.delete();
  if (values instanceof Float32Array && logits instanceof Float32Array) return { values, logits };
  throw new Error("A model did not give its two outputs");
}

export function sightOf(models: Models, frame: ImageBitmap | VideoFrame): Sight {
  return {
    width: "displayWidth" in frame ? frame.displayWidth : frame.width,
    height: "displayHeight" in frame ? frame.displayHeight : frame.height,
    canonical: models.canonical,

    async faces(regions) {
      const detections: Detection[] = [];
      for (const region of regions) {
        const { values, logits } = await run(models.detector, toInput(cutOut(frame, region), -1));
        detections.push(...readDetections(values, logits, region));
      }
      return distinctFaces(detections);
    },

    async landmarks(crop) {
      const { values, logits } = await run(models.landmarks, toInput(cutOut(frame, crop), 0));
      return logits.every((logit) => logit > 0) ? readLandmarks(values, crop) : null;
    },
  };
}
