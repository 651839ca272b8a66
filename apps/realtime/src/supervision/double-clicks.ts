import { type Delivery, LIVE_TIMING, type LiveCommand } from "@playpath/game-core";

/** `expiresAt` is set at the press, so no delay on the way can part the two clicks. */
const repeats = (second: LiveCommand, first: LiveCommand) =>
  second.id !== first.id &&
  second.playSessionId === first.playSessionId &&
  JSON.stringify(second.order) === JSON.stringify(first.order) &&
  Math.abs(second.expiresAt - first.expiresAt) < LIVE_TIMING.doubleClickMs;

/** For one clinician's socket: the second half of a double click goes only if the first did not. */
export function withoutDoubleClicks() {
  let last: { command: LiveCommand; delivery: Promise<Delivery> } | undefined;
  return async (command: LiveCommand, deliver: () => Promise<Delivery>): Promise<Delivery> => {
    if (last && repeats(command, last.command) && (await last.delivery) === "done")
      return "ignored";
    last = { command, delivery: deliver() };
    return last.delivery;
  };
}
