import { openRoomIds } from "@playpath/clinic";
import { isPresent, type Who } from "@playpath/game-core/cards/online";
import { repeat } from "../base/repeat";
import { BEAT_MS } from "../nodes/peers";
import type { RealtimeNode } from "./host";

/** Long enough for a node that has just seated someone, or opened a room, to say so. */
const UNCLAIMED_BEATS = 3;

/** The rooms that a node runs, and who follows each there. */
type Attendance = Record<string, Who[]>;

/** Given some keys at each beat, it picks out every third beat in a row that a key is among them. */
function persistence() {
  let counts = new Map<string, number>();
  return (keys: readonly string[]) => {
    counts = new Map(keys.map((key) => [key, (counts.get(key) ?? 0) + 1]));
    return (key: string) => (counts.get(key) ?? 1) % UNCLAIMED_BEATS === 0;
  };
}

/**
 * Does for a lost node what it no longer can: runs its rooms' clocks, and marks its players as
 * away. A node that was only unheard reads that in the log, and seats them again.
 */
export function coverForLostNodes({ service, peers, host }: RealtimeNode) {
  const attendance = peers.share<Attendance>("attendance", () =>
    Object.fromEntries(
      host.hosted().map(({ id, followers }) => [id, [...followers].map(({ who }) => who)]),
    ),
  );
  const [lastingSeats, lastingRooms] = [persistence(), persistence()];

  function dropTheUnclaimed(others: readonly Attendance[]): void {
    const unclaimed = host.hosted().flatMap((room) => {
      const here = [...room.followers].map(({ who }) => who);
      const claimed = here.concat(...others.map((rooms) => rooms[room.id] ?? []));
      return room.log.state.seats
        .filter((seat) => !room.log.state.closed && isPresent(seat) && !claimed.includes(seat.who))
        .map(({ who }) => ({ room, who, key: `${room.id} ${who}` }));
    });
    const lasts = lastingSeats(unclaimed.map(({ key }) => key));
    for (const { room, who, key } of unclaimed) {
      if (lasts(key)) void host.submit(room, { type: "drop", who });
    }
  }

  async function takeUpTheUnhosted(others: readonly Attendance[]): Promise<void> {
    const open = await openRoomIds(service.operator);
    const hosted = new Set([...host.hosted().map(({ id }) => id), ...others.flatMap(Object.keys)]);
    const unhosted = open.filter((id) => !hosted.has(id));
    await host.takeUp(unhosted.filter(lastingRooms(unhosted)), false);
  }

  return repeat("Covering for lost nodes", BEAT_MS, async () => {
    if (!peers.isSettled()) return;
    const others = [...attendance.others().values()];
    dropTheUnclaimed(others);
    await takeUpTheUnhosted(others);
  });
}
