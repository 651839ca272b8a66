import { watchFrames } from "./camera-frames";
import { trackerFiles } from "./files";
import type { FromWorker, ToWorker, TrackerSample } from "./protocol";

/** `model`: the tracker could not load, or died. `lost`: the camera was unplugged, or froze. */
export type TrackerFault = "model" | "lost";

interface TrackerListeners {
  onReady?(): void;
  /** In order of time. Keeps coming, without a pose, while frames do not. */
  onSample(sample: TrackerSample): void;
  /** The tracker has stopped, and nothing follows. */
  onFault(fault: TrackerFault): void;
}

/** Silence is counted in ticks, so that a page which was itself stalled blames nobody. */
const TICK_MS = 200;
const TICKS_TO_GAP = 3;
const TICKS_TO_FAULT = { lost: 25, model: 75 };

export function startTracker(stream: MediaStream, listeners: TrackerListeners) {
  const files = trackerFiles();
  const worker = new Worker(files.worker.path);
  const send = (message: ToWorker, transfer: Transferable[] = []) =>
    worker.postMessage(message, transfer);
  let state: "loading" | "idle" | "working" | "stopped" = "loading";
  /** The capture time of the newest frame, until it is sent. Older ones are dropped. */
  let unsentMs: number | null = null;
  let toldMs = Number.NEGATIVE_INFINITY;
  let silentTicks = 0;

  const frames = watchFrames(stream, (tMs) => {
    unsentMs = tMs;
    void sendFrame();
  });
  const watchdog = setInterval(tick, TICK_MS);

  async function sendFrame(): Promise<void> {
    if (state !== "idle" || unsentMs === null) return;
    const tMs = unsentMs;
    unsentMs = null;
    state = "working";
    const frame = await frames.grab().catch(() => null);
    if (state !== "working") frame?.close();
    else if (frame) send({ kind: "frame", frame, tMs }, [frame]);
    else state = "idle";
  }

  /** A frame from before a gap that has been reported is stale, and must not score. */
  function tell(sample: TrackerSample): void {
    if (sample.tMs <= toldMs) return;
    toldMs = sample.tMs;
    listeners.onSample(sample);
  }

  const tellGap = () => tell({ tMs: performance.now(), pose: null, view: null });

  function tick(): void {
    if (stream.getVideoTracks().every(({ readyState }) => readyState === "ended")) fail("lost");
    if (state === "loading" || state === "stopped") return;
    // A hidden tab gets no frames, which is a gap but no fault.
    silentTicks = document.hidden ? TICKS_TO_GAP : silentTicks + 1;
    const suspect = state === "working" ? "model" : "lost";
    if (silentTicks >= TICKS_TO_FAULT[suspect]) fail(suspect);
    else if (silentTicks >= TICKS_TO_GAP) tellGap();
  }

  /** Leaves the stream open. */
  function stop(): void {
    state = "stopped";
    clearInterval(watchdog);
    frames.stop();
    worker.terminate();
  }

  function fail(fault: TrackerFault): void {
    if (state === "stopped") return;
    stop();
    tellGap();
    listeners.onFault(fault);
  }

  worker.onerror = () => fail("model");
  worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
    if (state === "stopped") return;
    if (data.kind === "failed") {
      console.warn(`The head tracker failed: ${data.reason}`);
      fail("model");
      return;
    }
    state = "idle";
    silentTicks = 0;
    void sendFrame();
    if (data.kind === "ready") listeners.onReady?.();
    else tell(data.sample);
  };
  send({ kind: "load", files });

  /** Forgets whom it was following, and takes the nearest, most central face. */
  const chooseAgain = () => send({ kind: "choose-again" });
  return { chooseAgain, stop };
}
