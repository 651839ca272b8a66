import type { Delivery, Order } from "@playpath/game-core";
import { useState } from "react";
import { randomId } from "@/shared/api/random";
import type { Feed } from "./feeds";
import type { Watch } from "./watch";

export interface Command {
  readonly id: string;
  readonly order: Order;
  readonly status: Delivery | "pending";
}

const KEPT = 3;

/** Sends orders about what `feed` now shows, and follows the latest few, newest first. */
export function useCommands(watch: Watch | undefined, feed: Feed) {
  const [sent, setSent] = useState<readonly Command[]>([]);

  async function give(order: Order): Promise<void> {
    const id = randomId();
    setSent((before) => [{ id, order, status: "pending" }, ...before.slice(0, KEPT - 1)]);
    const status = (await watch?.command(feed, id, order)) ?? "undelivered";
    setSent((before) => before.map((one) => (one.id === id ? { ...one, status } : one)));
  }

  // A confirmation can be lost on its way back. The device's log has the last word.
  const saved = (id: string) =>
    feed.log.some((entry) => "commandId" in entry && entry.commandId === id);
  const commands = sent.map((one): Command => (saved(one.id) ? { ...one, status: "done" } : one));
  return { commands, give: (order: Order) => void give(order) };
}
