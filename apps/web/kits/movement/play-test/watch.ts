import type { Movement, PoseSample } from "@playpath/game-core/movement";
import { useSyncExternalStore } from "react";
import { createObservable } from "@/shared/observable";
import type { Detection } from "../input/relays";
import type { TrackerSample } from "../tracking/protocol";

const RATE_WINDOW_MS = 2_000;
const LOG_LENGTH = 200;

interface Entry {
  readonly tMs: number;
  /** From when it went out. */
  readonly outForMs: number;
  readonly movement: Movement;
  readonly complete: boolean;
}

interface Seen {
  readonly stream: MediaStream | null;
  readonly sample: TrackerSample | null;
  readonly detection: Detection | null;
  /** Null until there are two frames to measure between. */
  readonly framesPerSecond: number | null;
  /** Newest first. */
  readonly log: readonly Entry[];
  readonly completed: number;
  /** How long the recording has run. Null while there is none. */
  readonly recordingMs: number | null;
  /** The last finished recording. */
  readonly trace: readonly PoseSample[] | null;
}

const DARK = { stream: null, sample: null, detection: null, framesPerSecond: null };

/** What the camera has shown, whether free tracking or the game is holding it. */
export function createWatch() {
  const seen = createObservable<Seen>({
    ...DARK,
    log: [],
    completed: 0,
    recordingMs: null,
    trace: null,
  });
  let frameTimes: number[] = [];
  let recording: PoseSample[] | null = null;
  let outAtMs = 0;

  const update = (change: Partial<Seen>) => seen.set({ ...seen.get(), ...change });

  function rateAt({ tMs, view }: TrackerSample): number | null {
    frameTimes = frameTimes.filter((time) => time > tMs - RATE_WINDOW_MS);
    if (view) frameTimes.push(tMs);
    const spanMs = tMs - (frameTimes[0] ?? tMs);
    return spanMs > 0 ? ((frameTimes.length - 1) * 1000) / spanMs : null;
  }

  function logged(detection: Detection | null): Pick<Seen, "log" | "completed"> {
    let { log, completed } = seen.get();
    for (const signal of detection?.signals ?? []) {
      if (signal.type === "out") outAtMs = signal.tMs;
      if (signal.type !== "back" && signal.type !== "abandoned") continue;
      const { tMs, movement } = signal;
      const complete = signal.type === "back";
      log = [{ tMs, outForMs: tMs - outAtMs, movement, complete }, ...log].slice(0, LOG_LENGTH);
      if (complete) completed += 1;
    }
    return { log, completed };
  }

  function stopRecording(): void {
    if (!recording) return;
    const trace = recording.length > 0 ? recording : null;
    recording = null;
    update({ recordingMs: null, trace });
  }

  return {
    subscribe: seen.subscribe,
    seen: seen.get,
    onSample(sample: TrackerSample, detection: Detection | null) {
      recording?.push({ tMs: sample.tMs, pose: sample.pose });
      const recordingMs = recording?.[0] ? sample.tMs - recording[0].tMs : null;
      const framesPerSecond = rateAt(sample);
      update({ sample, detection, recordingMs, framesPerSecond, ...logged(detection) });
    },
    onStream(stream: MediaStream | null) {
      if (!stream) stopRecording();
      update({ ...DARK, stream });
    },
    /** Clears the log, so that it lists what the trace holds. */
    record() {
      recording = [];
      update({ log: [], completed: 0, recordingMs: 0, trace: null });
    },
    stopRecording,
  };
}

export type Watch = ReturnType<typeof createWatch>;

/** Renders again only when the part that is picked changes. */
export function useSeen<Part>(watch: Watch, pick: (seen: Seen) => Part): Part {
  const read = () => pick(watch.seen());
  return useSyncExternalStore(watch.subscribe, read, read);
}
