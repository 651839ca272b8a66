import { EventEmitter, once } from "node:events";
import type { ServerResponse } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";

/** The answers that have been begun and not finished. */
export function inFlight() {
  const open = new Set<ServerResponse>();
  const events = new EventEmitter();
  return {
    add(response: ServerResponse): void {
      open.add(response);
      response.once("close", () => {
        open.delete(response);
        if (open.size === 0) events.emit("idle");
      });
    },
    /** Waits for them, up to the limit, and gives how many are still open. */
    async settle(limitMs: number): Promise<number> {
      if (open.size > 0)
        await Promise.race([once(events, "idle"), sleep(limitMs, null, { ref: false })]);
      return open.size;
    },
  };
}
