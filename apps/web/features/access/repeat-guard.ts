export const REPEAT_GUARD_MS = 300;

/**
 * Drops a press that follows another too closely, whichever controls the two land on. A dropped
 * press is never queued and does not prolong the wait, so a tremor cannot lock the learner out.
 */
export function createRepeatGuard() {
  let lastAt = Number.NEGATIVE_INFINITY;
  return function admits(at: number, { urgent = false } = {}): boolean {
    if (!urgent && at - lastAt < REPEAT_GUARD_MS) return false;
    lastAt = at;
    return true;
  };
}
