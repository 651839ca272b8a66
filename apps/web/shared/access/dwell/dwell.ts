export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Further than a steady gaze wanders: about a degree and a half at arm's length. */
export const DELIBERATE_MOVE_PX = 64;

interface DwellOptions<T> {
  readonly dwellMs: number;
  targetAt(point: Point): T | null;
  /** A dwell has begun on this target, or none is under way. */
  onDwell(target: T | null): void;
  activate(target: T): void;
}

/** Chooses what the gaze moves to and stays on. A gaze that only stays chooses nothing. */
export function createDwell<T>({ dwellMs, targetAt, onDwell, activate }: DwellOptions<T>) {
  let gaze: Point | null = null;
  let target: T | null = null;
  /** Where the gaze was when it lost the right to choose the target under it. */
  let stalledAt: Point | null = null;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function cancel(): void {
    clearTimeout(timer);
    stalledAt = gaze;
    onDwell(null);
  }

  function begin(on: T | null): void {
    clearTimeout(timer);
    target = on;
    stalledAt = null;
    onDwell(on);
    if (on === null) return;
    timer = setTimeout(() => {
      refresh();
      if (target !== on) return;
      cancel();
      activate(on);
    }, dwellMs);
  }

  /** The page may have changed under the gaze. */
  function refresh(): void {
    const under = gaze && targetAt(gaze);
    if (under === target) return;
    target = under;
    cancel();
  }

  /** Null when the gaze is off the page. */
  function look(at: Point | null): void {
    // Browsers report a resting pointer too, when the page first appears under it.
    gaze ??= at;
    refresh();
    gaze = at;
    const under = at && targetAt(at);
    const moved = at && stalledAt && Math.hypot(at.x - stalledAt.x, at.y - stalledAt.y);
    if (under !== target || (moved ?? 0) >= DELIBERATE_MOVE_PX) begin(under);
  }

  return { look, refresh, cancel };
}
