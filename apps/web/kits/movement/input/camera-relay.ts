import {
  createDetector,
  isSameMovement,
  type MovementCommand,
  type MovementView,
  type Pose,
  type PoseSample,
  readClock,
  type Signal,
  type Thresholds,
} from "@playpath/game-core/movement";
import { createMovingNotice } from "./moving-notice";

/** Each report is a write to storage. They hurry when the rules are about to stop taking them. */
const REPORT_MS = { usual: 2000, hurried: 250 };

/** Counts the round's frames, for the record of tracking quality. */
function createFrameTally(send: (command: MovementCommand) => void) {
  let open: { sinceMs: number; frames: number; tracked: number } | null = null;

  function flush(): void {
    if (open) send({ type: "frames", frames: open.frames, tracked: open.tracked });
    open = null;
  }

  /** `leftMs` is how soon the round may pause or end by itself. */
  function count({ tMs, pose }: PoseSample, leftMs: number): void {
    open ??= { sinceMs: tMs, frames: 0, tracked: 0 };
    open.frames += 1;
    if (pose) open.tracked += 1;
    const everyMs = leftMs > REPORT_MS.usual ? REPORT_MS.usual : REPORT_MS.hurried;
    if (tMs - open.sinceMs >= everyMs) flush();
  }

  return { count, flush };
}

interface RelayOptions {
  readonly thresholds: Thresholds;
  readonly neutral: Pose;
  send(command: MovementCommand): void;
}

/** Runs the detector on the camera's samples, and tells the rules what it finds. */
export function createCameraRelay({ thresholds, neutral, send }: RelayOptions) {
  const detector = createDetector({ thresholds, neutral });
  detector.recentre();
  const tally = createFrameTally(send);
  const noticeMoving = createMovingNotice(send);
  let seenMs: number | null = null;
  /** The cue that the movement now out has answered. A clinician may count it before it is back. */
  let answered: number | null = null;

  function relay(signal: Signal): void {
    // This may be the last movement of its round, after which the rules take no more frames.
    if (signal.type === "back") tally.flush();
    if (signal.type === "out" || signal.type === "back") {
      send({ type: signal.type, movement: signal.movement, by: "camera" });
    } else if (signal.type === "lost") send({ type: "lost", agoMs: signal.unseenMs });
    else if (signal.type === "moved") noticeMoving(signal.tMs);
    else send({ type: signal.type });
  }

  return {
    thresholds,
    centre: () => detector.state().centre ?? neutral,
    flush: tally.flush,

    /** `isFrame` is false for a sample that only says that no frame came. */
    push(sample: PoseSample, isFrame: boolean, view: MovementView) {
      const { phase, durationMs, clock, lost, cue } = view;
      if (sample.pose) seenMs = sample.tMs;
      if (isFrame && phase === "round") {
        const leftMs = (durationMs ?? Number.POSITIVE_INFINITY) - readClock(clock, sample.tMs);
        tally.count(sample, lost ? 0 : leftMs);
      }

      const signals = detector.push(sample);
      signals.forEach(relay);

      const state = detector.state();
      if (!state.out) answered = null;
      else if (cue?.out) answered = cue.number;
      const spent = answered !== null && answered !== cue?.number;
      // The player may have been out before the cue lit, or while the clock stood still.
      if (
        state.status === "ready" &&
        state.out &&
        cue &&
        !cue.out &&
        !spent &&
        isSameMovement(cue.movement, state.out)
      ) {
        send({ type: "out", movement: state.out, by: "camera" });
      }
      return { state, signals, thresholds };
    },

    /** For a tracker that has failed, and so will send no sample to show the loss. */
    lose(nowMs: number): void {
      tally.flush();
      send({ type: "lost", agoMs: Math.max(0, nowMs - (seenMs ?? nowMs)) });
    },
  };
}

export type CameraRelay = ReturnType<typeof createCameraRelay>;
