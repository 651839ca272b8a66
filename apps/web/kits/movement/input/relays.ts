import {
  createDetector,
  isSameMovement,
  type Movement,
  type MovementCommand,
  type MovementView,
  type Pose,
  type PoseSample,
  readClock,
  type Signal,
  type StepDirection,
  type Thresholds,
} from "@playpath/game-core/movement";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";

const EVERY_MS = 1000;

/** Tells the rules that the player is moving, no oftener than they need to hear it. */
function createMovingNotice(send: (command: MovementCommand) => void) {
  let sentMs = Number.NEGATIVE_INFINITY;
  return (nowMs: number): void => {
    if (nowMs - sentMs < EVERY_MS) return;
    sentMs = nowMs;
    send({ type: "moving" });
  };
}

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

/** What the detector made of one sample, and the thresholds that it used. */
export type Detection = ReturnType<CameraRelay["push"]>;

/** The usual limit of a double click, and half the time of a brisk step. */
export const CONFIRM_GUARD_MS = 500;

type Source = "keys" | "mat";
type Cue = MovementView["cue"];

/** The arrow or pad that answers a movement. */
export function wayOf({ direction }: Movement): StepDirection {
  return direction === "up" ? "forward" : direction === "down" ? "back" : direction;
}

/** Tells the rules what the arrow keys, a dance mat and the supporter do, each by its own name. */
export function createFallbackRelay(send: (command: MovementCommand) => void) {
  const noticeMoving = createMovingNotice(send);
  const held: Record<Source, Set<StepDirection>> = { keys: new Set(), mat: new Set() };
  const releasedMs = new Map<`${Source} ${StepDirection}`, number>();
  /** The cue that each arrow or pad has answered since it went down. One press is one movement. */
  const answered = new Map<`${Source} ${StepDirection}`, number>();
  /** When a movement last scored. A confirmation just after it is of that one, not of the next. */
  let scoredMs = Number.NEGATIVE_INFINITY;

  /** Call it when a cue lights, too: its arrow or pad may be down already. */
  function answer(cue: Cue): void {
    if (!cue || cue.out) return;
    const way = wayOf(cue.movement);
    const by = (["mat", "keys"] as const).find(
      (one) => held[one].has(way) && (answered.get(`${one} ${way}`) ?? cue.number) === cue.number,
    );
    if (!by) return;
    answered.set(`${by} ${way}`, cue.number);
    send({ type: "out", movement: cue.movement, by });
  }

  return {
    answer,
    /** The latest of the directions that are down. */
    leaning: () => [...held.keys, ...held.mat].at(-1),

    press(by: Source, way: StepDirection, cue: Cue, nowMs: number): void {
      noticeMoving(nowMs);
      const released = releasedMs.get(`${by} ${way}`);
      // A double tap, or a pad that bounces underfoot.
      if (released !== undefined && nowMs - released < REPEAT_GUARD_MS) return;
      held[by].add(way);
      answered.delete(`${by} ${way}`);
      answer(cue);
    },

    release(by: Source, way: StepDirection, cue: Cue, nowMs: number): void {
      if (!held[by].delete(way) || !cue || wayOf(cue.movement) !== way) return;
      releasedMs.set(`${by} ${way}`, nowMs);
      if (cue.out) scoredMs = nowMs;
      send({ type: "back", movement: cue.movement, by });
    },

    /** For when releases can no longer be seen. */
    forget(): void {
      held.keys.clear();
      held.mat.clear();
    },

    /** Says whether it counted. */
    confirm(cue: Cue, nowMs: number): boolean {
      if (!cue || nowMs - scoredMs < CONFIRM_GUARD_MS) return false;
      scoredMs = nowMs;
      send({ type: "confirm", cue: cue.number });
      return true;
    },
  };
}
