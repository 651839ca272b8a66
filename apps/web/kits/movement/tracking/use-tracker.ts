import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { type CameraProblem, closeCamera, listCameras, openCamera } from "./camera";
import type { TrackerSample } from "./protocol";
import { startTracker, type TrackerFault } from "./start-tracker";

export type TrackerProblem = CameraProblem | TrackerFault;

interface TrackerState {
  readonly status: "off" | "opening" | "loading" | "tracking" | "failed";
  /** Only while loading or tracking. */
  readonly stream: MediaStream | null;
  /** Only once failed. */
  readonly problem: TrackerProblem | null;
}

interface TrackerOptions {
  readonly enabled: boolean;
  readonly deviceId?: string;
  /** Called for every frame. It may change between renders without restarting anything. */
  onSample(sample: TrackerSample): void;
  /** Null once the camera has been released. */
  onStream(stream: MediaStream | null): void;
}

const OFF: TrackerState = { status: "off", stream: null, problem: null };
const OPENING: TrackerState = { status: "opening", stream: null, problem: null };

/** Looks again when `status` changes, since permission is what reveals the cameras. */
function useCameras(status: TrackerState["status"]): readonly MediaDeviceInfo[] {
  const [cameras, setCameras] = useState<readonly MediaDeviceInfo[]>([]);
  useEffect(() => {
    if (status === "off") return;
    const look = () => void listCameras().then(setCameras);
    look();
    navigator.mediaDevices?.addEventListener("devicechange", look);
    return () => navigator.mediaDevices?.removeEventListener("devicechange", look);
  }, [status]);
  return cameras;
}

/** Holds the camera and tracks the player while enabled. Renders only when the status changes. */
export function useTracker({ enabled, deviceId, onSample, onStream }: TrackerOptions) {
  const [state, setState] = useState<TrackerState>(OPENING);
  const [attempt, setAttempt] = useState(0);
  const tracker = useRef<ReturnType<typeof startTracker>>(null);
  const tell = useEffectEvent(onSample);

  useEffect(() => {
    if (!enabled) return;
    let wanted = true;
    let held: MediaStream | undefined;

    function release(next: TrackerState): void {
      tracker.current?.stop();
      tracker.current = null;
      if (held) closeCamera(held);
      setState(next);
    }
    const fail = (problem: TrackerProblem) => release({ status: "failed", stream: null, problem });

    async function start(): Promise<void> {
      const opened = await openCamera(deviceId);
      if (!wanted) return opened.ok ? closeCamera(opened.value) : undefined;
      if (!opened.ok) return fail(opened.problem);
      const stream = opened.value;
      held = stream;
      setState({ status: "loading", stream, problem: null });
      tracker.current = startTracker(stream, {
        onReady: () => setState({ status: "tracking", stream, problem: null }),
        onSample: (sample) => tell(sample),
        onFault: fail,
      });
    }

    start().catch((error: unknown) => {
      console.warn(error);
      fail("model");
    });
    return () => {
      wanted = false;
      release(OPENING);
    };
  }, [enabled, deviceId, attempt]);

  const current = enabled ? state : OFF;
  const { stream } = current;
  const tellStream = useEffectEvent(onStream);
  useEffect(() => {
    if (!stream) return;
    tellStream(stream);
    return () => tellStream(null);
  }, [stream]);

  return {
    ...current,
    cameras: useCameras(current.status),
    /** The camera in use, which is not the one asked for if that has gone. */
    deviceId: stream?.getVideoTracks()[0]?.getSettings().deviceId,
    retry: useCallback(() => setAttempt((count) => count + 1), []),
    chooseAgain: useCallback(() => tracker.current?.chooseAgain(), []),
  };
}
