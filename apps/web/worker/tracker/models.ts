import { type CompiledModel, loadAndCompile, loadLiteRt, Tensor } from "@litertjs/core";
import type { Sight } from "../../kits/movement/tracking/face/close-in";
import {
  type Detection,
  distinctFaces,
  INPUT_SIZE,
  readDetections,
  readLandmarks,
} from "../../kits/movement/tracking/face/model-output";
import type { Vector } from "../../kits/movement/tracking/face/vector";
import type { TrackerFile, TrackerFiles } from "../../kits/movement/tracking/protocol";
import { readCanonicalFace } from "./canonical-face";
import { cutOut, toInput } from "./pixels";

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
