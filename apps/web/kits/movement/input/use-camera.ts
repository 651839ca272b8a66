import {
  type MovementCommand,
  type MovementView,
  stepTo,
  turnTo,
} from "@playpath/game-core/movement";
import { createContext, useContext, useEffect, useRef, useState } from "react";
import { useOnChange } from "@/shared/browser/effects";
import { readLocal, writeLocal } from "@/shared/browser/local-storage";
import type { TrackerSample } from "../tracking/protocol";
import { useTracker } from "../tracking/use-tracker";
import { type Calibration, type CalibrationView, createCalibration } from "./calibration";
import { AT_REST, type Follow } from "./follow";
import { type CameraRelay, createCameraRelay, type Detection } from "./relays";

/** Watches the camera's side of a game, for play testing. Either method may change between renders. */
interface CameraObserver {
  /** Called for every frame, so it should not render. `detection` is null until set-up is done. */
  onSample(sample: TrackerSample, detection: Detection | null): void;
  /** Null once the camera has been released. The game owns the stream: do not stop it. */
  onStream(stream: MediaStream | null): void;
}

export const CameraObserverContext = createContext<CameraObserver | null>(null);

const KEY = "playpath.camera";

interface CameraOptions {
  readonly view: MovementView;
  readonly follow: Follow;
  readonly enabled: boolean;
  /** The hands-free part of set-up, or the shorter way back from a pause. */
  readonly task: "calibrate" | "return" | null;
  /** Something covers the task, which waits. */
  readonly covered: boolean;
  send(command: MovementCommand | { type: "pause" | "resume" }): void;
  /** Starts and ends the way back within a countdown, after a supervising clinician's Resume. */
  go(task: "return" | null): void;
}

/** Hands each frame to set-up or to the round. It renders only when there is news to show. */
export function useCamera({ view, follow, enabled, task, covered, send, go }: CameraOptions) {
  const observer = useContext(CameraObserverContext);
  const [wanted, setWanted] = useState(() => readLocal(KEY) ?? undefined);
  const [progress, setProgress] = useState<CalibrationView | null>(null);
  const calibration = useRef<Calibration>(null);
  const relay = useRef<CameraRelay>(null);
  /** False from a pause until the player has found their place again. */
  const placed = useRef(true);
  const mustWait = () => view.phase === "countdown" && view.input === "camera" && !placed.current;

  function report(current: Calibration): void {
    const result = current.result();
    if (!result) {
      const next = current.view();
      if (JSON.stringify(next) !== JSON.stringify(progress)) setProgress(next);
      return;
    }
    const kept = task === "return" ? relay.current?.thresholds : undefined;
    const thresholds = kept ?? result.thresholds;
    calibration.current = null;
    relay.current = createCameraRelay({ thresholds, neutral: result.neutral, send });
    placed.current = true;
    if (kept) send({ type: "found" });
    if (view.phase === "countdown") go(null);
    else send(kept ? { type: "resume" } : { type: "ready", input: "camera", thresholds });
  }

  function onSample(sample: TrackerSample): void {
    const current = calibration.current;
    const detection =
      current || mustWait() ? null : relay.current?.push(sample, sample.view !== null, view);
    if (detection) follow.set(detection.state.fractions);
    if (current && !covered) {
      follow.set(current.push(sample) ?? AT_REST);
      report(current);
    }
    observer?.onSample(sample, detection ?? null);
  }

  const onStream = (stream: MediaStream | null) => observer?.onStream(stream);
  const tracker = useTracker({ enabled, deviceId: wanted, onSample, onStream });
  const { status, chooseAgain } = tracker;

  useOnChange(task, () => {
    const home = task === "return" ? relay.current?.centre() : undefined;
    const movements = home
      ? []
      : [...view.stepDirections.map(stepTo), ...view.headDirections.map(turnTo)];
    calibration.current = task && createCalibration({ ...view, movements, home, chooseAgain });
    setProgress(calibration.current?.view() ?? null);
  });
  useEffect(() => {
    calibration.current?.interrupt();
    setProgress(calibration.current?.view() ?? null);
  }, [covered, status]);

  // A clinician cannot see who is before the camera, so their Resume waits for the player's place.
  useOnChange(view.phase, () => {
    if (view.phase === "paused") placed.current = false;
    if (!mustWait()) return;
    send({ type: "lost", agoMs: 0 });
    go("return");
  });

  useOnChange(status === "failed" && view.phase, () => {
    if (status !== "failed") return;
    relay.current?.lose(performance.now());
    // A round pauses by itself after a loss, but a countdown would wait for ever.
    if (view.phase === "countdown") send({ type: "pause" });
  });

  useEffect(() => {
    // Captured, so that it comes before the shell pauses a hidden tab.
    const flush = () => relay.current?.flush();
    addEventListener("visibilitychange", flush, true);
    return () => removeEventListener("visibilitychange", flush, true);
  }, []);

  return {
    ...tracker,
    progress,
    /** Call it before anything that pauses or ends the round. */
    flush: () => relay.current?.flush(),
    skip(): void {
      calibration.current?.skip();
      if (calibration.current) report(calibration.current);
    },
    choose(deviceId: string): void {
      // Without storage, the choice lasts for this game.
      writeLocal(KEY, deviceId);
      setWanted(deviceId);
    },
  };
}

export type GameCamera = ReturnType<typeof useCamera>;
