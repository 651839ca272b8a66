import { follow, NOBODY } from "../../kits/movement/tracking/face/follow";
import { wholeFrame } from "../../kits/movement/tracking/face/geometry";
import type { FromWorker, ToWorker, TrackerSample } from "../../kits/movement/tracking/protocol";
import { brightnessOf, cutOut, loadModels, type Models, sightOf } from "./models";

declare const self: DedicatedWorkerGlobalScope;

/** What a crop holds on each side of the cheeks, as a share of it. */
const AROUND_FACE = 0.3;

let models: Models | undefined;
let following = NOBODY;
let turn = Promise.resolve();

const tell = (message: FromWorker) => self.postMessage(message);

async function track(frame: ImageBitmap | VideoFrame, tMs: number): Promise<TrackerSample> {
  if (!models) throw new Error("A frame came before the models");
  const startedMs = performance.now();
  const sight = sightOf(models, frame);
  following = await follow(following, sight, tMs);
  const { found } = following;
  const brightness = found
    ? brightnessOf(cutOut(frame, found.crop), AROUND_FACE)
    : brightnessOf(cutOut(frame, wholeFrame(sight)));
  return {
    tMs,
    pose: found?.pose ?? null,
    view: { box: found?.box ?? null, brightness, workMs: performance.now() - startedMs },
  };
}

async function handle(message: ToWorker): Promise<void> {
  if (message.kind === "load") {
    models = await loadModels(message.files);
    tell({ kind: "ready" });
  } else if (message.kind === "frame") {
    const { frame, tMs } = message;
    tell({ kind: "sample", sample: await track(frame, tMs).finally(() => frame.close()) });
  } else following = NOBODY;
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  turn = turn
    .then(() => handle(data))
    .catch((error: unknown) => tell({ kind: "failed", reason: String(error) }));
};
