import type { DetectorState, Signal, Thresholds } from "@playpath/game-core/movement";
import { createContext } from "react";
import type { TrackerSample } from "@/kits/movement/tracking/protocol";

/** What the detector made of one sample, and the thresholds that it used. */
export interface Detection {
  readonly state: DetectorState;
  readonly signals: readonly Signal[];
  readonly thresholds: Thresholds;
}

/** Watches the camera's side of a game, for play testing. Either method may change between renders. */
export interface WalkObserver {
  /** Called for every frame, so it should not render. `detection` is null until set-up is done. */
  onSample(sample: TrackerSample, detection: Detection | null): void;
  /** Null once the camera has been released. The game owns the stream: do not stop it. */
  onStream(stream: MediaStream | null): void;
}

export const WalkObserverContext = createContext<WalkObserver | null>(null);
