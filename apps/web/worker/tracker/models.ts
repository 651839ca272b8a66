import { type CompiledModel, loadAndCompile, loadLiteRt, Tensor } from "@litertjs/core";
import type { Sight } from "../../kits/movement/tracking/face/follow";
import {
  type Detection,
  distinctFaces,
  INPUT_SIZE,
  readDetections,
  readLandmarks,
} from "../../kits/movement/tracking/face/model-output";
import { FACE_WIDTH_MM, times, type Vector } from "../../kits/movement/tracking/face/picture";
import type { TrackerFile, TrackerFiles } from "../../kits/movement/tracking/protocol";
import { cutOut, toInput } from "./pixels";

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
