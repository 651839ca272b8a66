import type {
  Movement,
  MovementCommand,
  MovementView,
  StepDirection,
} from "@playpath/game-core/movement";
import { REPEAT_GUARD_MS } from "@/shared/access/repeat-guard";
import { createMovingNotice } from "./moving-notice";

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
