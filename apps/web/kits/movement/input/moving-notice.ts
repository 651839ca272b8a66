import type { MovementCommand } from "@playpath/game-core/movement";

const EVERY_MS = 1000;

/** Tells the rules that the player is moving, no oftener than they need to hear it. */
export function createMovingNotice(send: (command: MovementCommand) => void) {
  let sentMs = Number.NEGATIVE_INFINITY;
  return (nowMs: number): void => {
    if (nowMs - sentMs < EVERY_MS) return;
    sentMs = nowMs;
    send({ type: "moving" });
  };
}
