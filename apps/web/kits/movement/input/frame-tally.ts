import type { MovementCommand, PoseSample } from "@playpath/game-core/movement";

/** Each report is a write to storage. They hurry when the rules are about to stop taking them. */
const REPORT_MS = { usual: 2000, hurried: 250 };

/** Counts the round's frames, for the record of tracking quality. */
export function createFrameTally(send: (command: MovementCommand) => void) {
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
