import { randomInt } from "node:crypto";
import { appendTicks, newerTicks, type Position, type Service } from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import { groupBy } from "@playpath/game-core";
import { deckFor } from "@playpath/game-core/cards";
import {
  awaitsDeal,
  enter,
  foldTick,
  type RoomEntry,
  seatOf,
} from "@playpath/game-core/cards/online";
import { adopt, type HostedRoom } from "./hosted-room";

/** A seeded shuffle could be worked out from the first twelve cards. */
function secretDeck({ state }: HostedRoom["log"]) {
  const left = deckFor(state.setup.rules.fixedAttribute);
  return [...left].flatMap(() => left.splice(randomInt(left.length), 1));
}

/** When each room was last known to be running, by its id. */
type Outage = ReadonlyMap<string, number>;

export const recovery = (outage: Outage, roomId: string, restarted: boolean, at: number) =>
  ({ type: "recover", restarted, ranUntil: outage.get(roomId) ?? 0, at }) as const;

/** Works out a room's next tick on a copy. Nothing of it is true until it has been saved. */
function decide(room: HostedRoom, now: number, outage: Outage | null) {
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

type Decision = ReturnType<typeof decide>;

/** Another node may have written that someone has gone who is connected here. */
function vouchForFollowers(room: HostedRoom, at: number): void {
  for (const { who } of room.followers) {
    const seat = seatOf(room.log.state, who);
    if (seat?.status !== "away") continue;
    room.waiting.push({ entry: { type: "arrive", who, label: seat.label, at } });
  }
}

/** Folds in what other nodes have saved, or this one saved without hearing so. Gives those rooms. */
export async function catchUp({ operator, now }: Service, rooms: readonly HostedRoom[]) {
  const behind = new Set<HostedRoom>();
  if (rooms.length === 0) return behind;
  const seen = rooms.map(({ id, log }) => ({ roomId: id, seq: log.seq }));
  const ticks = await newerTicks(operator, seen);
  if (ticks.length === 0) return behind;

  const at = now().getTime();
  const byRoom = new Map(groupBy(ticks, ({ roomId }) => roomId).map((one) => [one.key, one.items]));
  for (const room of rooms) {
    const own = byRoom.get(room.id);
    if (!own) continue;
    adopt(
      room,
      own.reduce((folded, { entries }) => foldTick(folded, entries), room.log),
      at,
    );
    vouchForFollowers(room, at);
    behind.add(room);
  }
  return behind;
}

function answer({ room, outcomes }: Decision): void {
  const answered = room.waiting.splice(0, outcomes.length);
  for (const [index, outcome] of outcomes.entries()) answered[index]?.answer?.(outcome);
}

/** One room that its own log has broken must not hold up the others. */
function tryDeciding(room: HostedRoom, now: number, outage: Outage | null): Decision | [] {
  try {
    return decide(room, now, outage);
  } catch (err) {
    log.error({ err, roomId: room.id }, "A room could not be decided");
    room.waiting.length = 0;
    room.deadline = Number.POSITIVE_INFINITY;
    return [];
  }
}

/**
 * Decides, saves all rooms in one statement, and only then tells anyone. Whatever is not answered
 * stays waiting and is decided again, so a failure here loses nothing and acknowledges nothing.
 */
export async function runTick(
  service: Service,
  rooms: readonly HostedRoom[],
  outage: Outage | null,
  tellPeers: (saved: Position[]) => void,
) {
  const now = service.now().getTime();
  const decisions = rooms.flatMap((room) => tryDeciding(room, now, outage));
  const changes = decisions.filter(({ entries }) => entries.length > 0);
  const ticks = changes.map(({ room, log: { seq }, entries }) => ({
    roomId: room.id,
    seq,
    entries,
  }));
  const saved = ticks.length > 0 ? await appendTicks(service.operator, ticks) : new Set();
  const savedAt = service.now().getTime();
  const won = changes.filter(({ room }) => saved.has(room.id));
  if (won.length > 0) tellPeers(won.map(({ room, log: { seq } }) => ({ roomId: room.id, seq })));
  for (const decision of won) {
    const { room, outcomes } = decision;
    adopt(room, decision.log, savedAt, room.waiting.slice(0, outcomes.length));
    answer(decision);
  }

  // A refusal writes nothing, so nothing yet shows that it was decided on the latest state.
  const unproven = decisions.filter(({ room }) => !saved.has(room.id));
  const behind = await catchUp(
    service,
    unproven.map(({ room }) => room),
  );
  for (const decision of unproven) {
    if (decision.entries.length === 0 && !behind.has(decision.room)) answer(decision);
  }
}
