import { type Operator, settleRoom } from "@playpath/clinic";
import { repeat } from "../repeat";
import type { HostedRoom } from "./hosted-room";

const SETTLE_MS = 200;

function isUnsettled({ log: { events, state }, settled }: HostedRoom): boolean {
  if (settled === null || state.closed !== settled.closed) return true;
  // A group's every claim is clinical record. Elsewhere nothing follows until a round is over.
  return state.setup.kind === "group"
    ? events.length > settled.events
    : state.result !== settled.result;
}

/** Writes what follows from each room's log, and lets go of a room once nothing more can. */
export function keepSettling(operator: Operator, rooms: Map<string, HostedRoom>) {
  async function settle(room: HostedRoom): Promise<void> {
    const { id, log } = room;
    await settleRoom(operator, id, log, room.settled?.events ?? 0);
    const { closed, result } = log.state;
    room.settled = { events: log.events.length, closed, result };
  }

  return repeat("Settling rooms", SETTLE_MS, async () => {
    const settling: Promise<void>[] = [];
    for (const room of rooms.values()) {
      const isDeserted = room.followers.size + room.waiting.length === 0;
      if (isUnsettled(room)) settling.push(settle(room));
      else if (room.settled?.closed && isDeserted) rooms.delete(room.id);
    }
    const failure = (await Promise.allSettled(settling)).find((one) => one.status === "rejected");
    if (failure) throw failure.reason;
  });
}
