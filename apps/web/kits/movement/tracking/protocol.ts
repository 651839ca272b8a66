import type { PoseSample } from "@playpath/game-core/movement";

/** Inside the service worker's scope, because a worker is controlled according to its own address. */
export const TRACKER_PATH = "/play/tracker/";

export interface TrackerFile {
  readonly path: string;
  /** As `fetch` checks it. Empty for the worker under `next dev`, which is rebuilt in place. */
  readonly integrity: string;
}

export type TrackerFiles = Readonly<
  Record<"worker" | "loader" | "runtime" | "detector" | "landmarks" | "canonicalFace", TrackerFile>
>;

/** In fractions of the frame, unmirrored. */
export interface FaceBox {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** All that is told of a frame besides the pose. */
export interface CameraView {
  readonly box: FaceBox | null;
  /** From 0 to 1: of the player's face, or of the frame when that is not seen. */
  readonly brightness: number;
  /** How long the worker took over the frame. */
  readonly workMs: number;
}

export interface TrackerSample extends PoseSample {
  /** Null when no frame came in time. */
  readonly view: CameraView | null;
}

export type ToWorker =
  | { readonly kind: "load"; readonly files: TrackerFiles }
  | { readonly kind: "frame"; readonly frame: ImageBitmap | VideoFrame; readonly tMs: number }
  | { readonly kind: "choose-again" };

export type FromWorker =
  | { readonly kind: "ready" }
  | { readonly kind: "sample"; readonly sample: TrackerSample }
  | { readonly kind: "failed"; readonly reason: string };
