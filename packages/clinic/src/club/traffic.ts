// What the launcher and the realtime service need to keep the Club behind clinical work.
import { isIPv6 } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Address6 } from "ip-address";
import { Refusal } from "../base/refusal";

/** Longer than this is an outage, for which the Club should not go on paying once it is over. */
const DEAREST_MS = 1_000;

interface Pace {
  /** Of the time, once the burst is spent. */
  readonly share: number;
  /** How much work can be done without a rest, after a quiet spell. */
  readonly burstMs: number;
  readonly mostWaiting: number;
  /** Awaited before each turn, for as long as something else should go first. */
  giveWay?(): Promise<void>;
}

/** Runs `work` in its address's turn. */
type InTurn = <T>(address: string, work: () => Promise<T>) => Promise<T>;

/**
 * Runs the Club's work one piece at a time, so that clinical work never finds more than one ahead
 * of it: on a thread, in a pool or at the database. Addresses take turns. Work is paid for by the
 * time that it took, so a costly request buys no more of the server than a cheap one.
 */
export function takeTurns({ share, burstMs, mostWaiting, giveWay }: Pace): InTurn {
  const queues = new Map<string, (() => Promise<void>)[]>();
  let waiting = 0;
  /** When the work so far will have been paid for. */
  let paidAt = 0;

  async function serve(): Promise<void> {
    // An address that is put back joins the end of this very loop.
    for (const [address, queue] of queues) {
      const restMs = paidAt - burstMs / share - performance.now();
      if (restMs > 0) await sleep(restMs);
      await giveWay?.();
      const began = performance.now();
      await queue.shift()?.();
      const tookMs = Math.min(performance.now() - began, DEAREST_MS);
      paidAt = Math.max(paidAt, began) + tookMs / share;
      waiting -= 1;
      queues.delete(address);
      if (queue.length > 0) queues.set(address, queue);
    }
  }

  return async (address, work) => {
    if (waiting >= mostWaiting) throw new Refusal("throttled", "The Club is busy. Try again.");
    return new Promise((resolve, reject) => {
      const queue = queues.get(address) ?? [];
      queue.push(() => Promise.resolve().then(work).then(resolve, reject));
      queues.set(address, queue);
      waiting += 1;
      if (waiting === 1) void serve();
    });
  };
}

/** What the Club's limits count as one address. An IPv6 host can take any address of its /64. */
export const networkOf = (address: string): string =>
  isIPv6(address) ? new Address6(address).mask(64) : address;

/** In which the gateway tells the web app whether a request took a turn of the Club's. */
export const LANE_HEADER = "x-forwarded-lane";
export type Lane = "clinic" | "club";
