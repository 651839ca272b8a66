import { randomInt } from "node:crypto";
import { appendTicks, newerTicks, type Position, type Service } from "@playpath/clinic";
import { log } from "@playpath/clinic/telemetry";
import { groupBy } from "@playpath/game-core";
import { deckFor } from "@playpath/game-core/cards";
import {
  awaitsDeal,
  enter,
  foldTick,
  nextRoomDeadline,
  type Outcome,
  patchBetween,
  type RoomEntry,
  type RoomLog,
  type RoomNotices,
  type RoomPatch,
  type RoomState,
  type RoomUpdate,
  type RoomView,
  seatOf,
  viewRoom,
  type Who,
} from "@playpath/game-core/cards/online";
import type { Socket } from "socket.io";

/** One socket that follows a room. */
export class Follower {
  /** What the next patch starts from. Null for a follower who takes whole views. */
  base: RoomUpdate | null = null;

  constructor(
    readonly who: Who,
    private readonly socket: Pick<Socket<object, RoomNotices>, "emit">,
  ) {}

  /** The caller must send it, since the next patch starts where this one ends. */
  patchTo(update: RoomUpdate): RoomPatch | undefined {
    const { base } = this;
    if (!base || base.seq >= update.seq) return undefined;
    this.base = update;
    const { roomId, seq, now, view } = update;
    return { roomId, since: base.seq, seq, now, changes: patchBetween(base.view, view) };
  }

  tell(update: RoomUpdate): void {
    const patch = this.patchTo(update);
    if (patch) this.socket.emit("patch", patch);
    else if (!this.base) this.socket.emit("room", update);
  }
}

export interface Waiting {
  readonly entry: RoomEntry;
  /** Called once the log is known to hold the entry, or to make nothing of it. */
  answer?(outcome: Outcome): void;
  /** Someone whose answer will carry the room's patch. */
  readonly informs?: Follower | undefined;
}

/** What this node knows of a room. The log in the database may be ahead of it. */
export interface HostedRoom {
  readonly id: string;
  log: RoomLog;
  view: RoomView;
  deadline: number;
  /** In order of arrival. */
  readonly waiting: Waiting[];
  readonly followers: Set<Follower>;
  /** How far the log had come when `settleRoom` last saw it. Null before its first call. */
  settled: ({ readonly events: number } & Pick<RoomState, "closed" | "result">) | null;
}

export const hostRoom = (id: string, log: RoomLog): HostedRoom => ({
  id,
  log,
  view: viewRoom(log.state),
  deadline: nextRoomDeadline(log.state),
  waiting: [],
  followers: new Set(),
  settled: null,
});

/** A group is therapy, and goes ahead of the Club's rooms. */
export const isGroup = ({ log }: HostedRoom) => log.state.setup.kind === "group";

export const updateOf = ({ id, log, view }: HostedRoom, now: number): RoomUpdate => ({
  roomId: id,
  seq: log.seq,
  now,
  view,
});

/** Takes up a log that the database holds, and only then tells anyone. */
function adopt(
  room: HostedRoom,
  log: RoomLog,
  now: number,
  answering: readonly Waiting[] = [],
): void {
  room.log = log;
  room.view = viewRoom(log.state);
  room.deadline = nextRoomDeadline(log.state);
  const update = updateOf(room, now);
  for (const follower of room.followers) {
    if (!answering.some(({ informs }) => informs === follower)) follower.tell(update);
  }
}

/** A seeded shuffle could be worked out from the first twelve cards. */
function secretDeck({ state }: RoomLog) {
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
    const caughtUp = own.reduce((folded, { entries }) => foldTick(folded, entries), room.log);
    adopt(room, caughtUp, at);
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
  const unprovenRooms = unproven.map(({ room }) => room);
  const behind = await catchUp(service, unprovenRooms);
  for (const decision of unproven) {
    if (decision.entries.length === 0 && !behind.has(decision.room)) answer(decision);
  }
}
