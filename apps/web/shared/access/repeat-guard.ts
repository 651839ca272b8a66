export const REPEAT_GUARD_MS = 300;

interface Press {
  readonly urgent?: boolean;
  /** Guarded only against a second press on the same `target`. */
  readonly quick?: boolean;
  readonly target?: unknown;
}

/**
 * Drops a press that follows another too closely, whichever controls the two land on. A dropped
 * press is never queued and does not prolong the wait, so a tremor cannot lock the learner out.
 */
export function createRepeatGuard() {
  let lastAt = Number.NEGATIVE_INFINITY;
  let lastTarget: unknown;
  return function admits(at: number, { urgent, quick, target }: Press = {}): boolean {
    const exempt = urgent || (quick && target !== lastTarget);
    if (!exempt && at - lastAt < REPEAT_GUARD_MS) return false;
    lastAt = at;
    lastTarget = target;
    return true;
  };
}
