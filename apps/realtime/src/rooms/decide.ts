import { randomInt } from "node:crypto";
import { deckFor } from "@playpath/game-core/set";
import { awaitsDeal, enter, type RoomEntry } from "@playpath/game-core/set/online";
import type { HostedRoom } from "./hosted-room";

/** A seeded shuffle could be worked out from the first twelve cards. */
function secretDeck({ state }: HostedRoom["log"]) {
  const left = deckFor(state.setup.rules.fixedAttribute);
  return [...left].flatMap(() => left.splice(randomInt(left.length), 1));
}

/** When each room was last known to be running, by its id. */
export type Outage = ReadonlyMap<string, number>;

export const recovery = (outage: Outage, roomId: string, restarted: boolean, at: number) =>
  ({ type: "recover", restarted, ranUntil: outage.get(roomId) ?? 0, at }) as const;

/** Works out a room's next tick on a copy. Nothing of it is true until it has been saved. */
export function decide(room: HostedRoom, now: number, outage: Outage | null) {
  let { log } = room;
  const entries: RoomEntry[] = [];
  function write(entry: RoomEntry) {
    const next = enter(log, entry);
    if (next.log !== log) entries.push(entry);
    log = next.log;
    return next.outcome;
  }

  if (outage) write(recovery(outage, room.id, false, now));
  const outcomes = room.waiting.map(({ entry }) => write(entry));
  if (now >= room.deadline) write({ type: "tick", at: now });
  if (awaitsDeal(log.state, now)) write({ type: "deal", deck: secretDeck(log), at: now });
  return { room, outcomes, entries, log: { ...log, seq: log.seq + 1 } };
}

export type Decision = ReturnType<typeof decide>;
