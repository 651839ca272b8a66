import {
  lastRunning,
  loadRoom,
  markRunning,
  type Operator,
  openRoomIds,
  type Position,
  Refusal,
  type Service,
  settleRoom,
} from "@playpath/clinic";
import { gauge, histogram, log } from "@playpath/clinic/telemetry";
import { isPresent, type Outcome, type RoomInput } from "@playpath/game-core/cards/online";
import { repeat } from "../base/repeat";
import type { Peers } from "../nodes/peers";
import type { Channels } from "../sockets/channels";
import type { ClubBounds } from "../sockets/club-traffic";
import {
  catchUp,
  type Follower,
  type HostedRoom,
  hostRoom,
  isGroup,
  recovery,
  runTick,
} from "./hosted-room";

const TICK_MS = 50;
const CATCH_UP_MS = 1_000;
/** The most play time that an outage can give back twice. */
const MARK_MS = 1_000;
/** A node that has stood still for this long may have kept someone from coming back. */
const STALL_MS = 5_000;
/** Reached only while the database is down. */
const MOST_WAITING = 200;

const tickSeconds = histogram({
  name: "playpath_room_tick_seconds",
  help: "Time to decide, save and send one tick of all rooms that had anything to do",
  buckets: [0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5],
});

/** Runs every room on this node from one scheduler. Alone, it first takes up those left open. */
export async function startHost(service: Service, peers: Peers) {
  const { operator } = service;
  const now = () => service.now().getTime();
  const rooms = new Map<string, HostedRoom>();
  /** Those in which another node has said that it saved something. */
  const behind = new Set<HostedRoom>();
  let caughtUpAt = 0;
  /** When the last tick to succeed began. Null after one that failed. */
  let tickedAt: number | null = null;
  /** The time up to which every room's log is right, so that an outage begins there. */
  let ranAt: number | null = null;

  const tellSaved = peers.topic<Position[]>("saved", (positions) => {
    for (const { roomId, seq } of positions) {
      const room = rooms.get(roomId);
      if (room && room.log.seq < seq) behind.add(room);
    }
  });

  /** Also starts the clocks of a room that nobody has joined yet. */
  async function open(roomId: string): Promise<HostedRoom> {
    const folded = rooms.get(roomId)?.log ?? (await loadRoom(operator, roomId));
    const room = rooms.get(roomId) ?? hostRoom(roomId, folded);
    rooms.set(roomId, room);
    return room;
  }

  /** Opens rooms whose clocks nobody has been running, and gives their players a fresh grace. */
  async function takeUp(roomIds: readonly string[], restarted: boolean): Promise<void> {
    if (roomIds.length === 0) return;
    const outage = await lastRunning(operator, roomIds);
    for (const roomId of roomIds) {
      const room = await open(roomId).catch((err: unknown) => {
        log.error({ err, roomId }, "A room could not be loaded");
      });
      room?.waiting.push({ entry: recovery(outage, roomId, restarted, now()) });
    }
  }

  async function tick(): Promise<void> {
    const began = performance.now();
    // Nobody can reconnect while the database is down, or this node is.
    const afterOutage = tickedAt === null || began - tickedAt > STALL_MS;
    tickedAt = null;

    // A message from another node may be lost, so every room is checked now and then.
    const checksAll = began - caughtUpAt >= CATCH_UP_MS;
    const stale = [...(checksAll ? rooms.values() : behind)];
    behind.clear();
    await catchUp(service, stale);
    if (checksAll) caughtUpAt = began;

    const at = now();
    const isStalled = afterOutage || performance.now() - began > STALL_MS;
    const outage = isStalled ? await lastRunning(operator, [...rooms.keys()]) : null;
    const due: HostedRoom[] = [];
    for (const room of rooms.values()) {
      if (isStalled || room.waiting.length > 0 || room.deadline <= at) due.push(room);
    }
    if (due.length > 0) {
      const stopTiming = tickSeconds.startTimer();
      const ofClub = due.filter((room) => !isGroup(room));
      await runTick(service, due.filter(isGroup), outage, tellSaved);
      await runTick(service, ofClub, outage, tellSaved);
      stopTiming();
    }
    tickedAt = began;
    ranAt = at;
  }

  async function mark(): Promise<void> {
    const open = [...rooms.values()].filter(({ view }) => !view.closed);
    if (ranAt === null || open.length === 0) return;
    const seated = open.map(({ id, log }) => ({
      roomId: id,
      present: log.state.seats.filter(isPresent).map(({ number }) => number),
    }));
    await markRunning(operator, seated, new Date(ranAt));
  }

  gauge({
    name: "playpath_rooms",
    help: "SET rooms that this node is running",
    collect() {
      this.set(rooms.size);
    },
  });
  if (!peers.wereFirst) await takeUp(await openRoomIds(operator), true);
  tickedAt = performance.now();
  const stops = [
    repeat("Saving rooms", TICK_MS, tick),
    repeat("Marking rooms", MARK_MS, mark),
    ...keepSettling(operator, rooms),
  ];

  return {
    open,
    takeUp,
    hosted: () => [...rooms.values()],
    /** Stamps the input with its time of arrival, which is the order in which it is decided. */
    submit(room: HostedRoom, input: RoomInput, informs?: Follower): Promise<Outcome> {
      if (room.waiting.length >= MOST_WAITING && input.type !== "drop") {
        throw new Refusal("throttled", `A room holds at most ${MOST_WAITING} unsaved commands.`);
      }
      const entry = { at: now(), ...input };
      return new Promise((answer) => room.waiting.push({ entry, answer, informs }));
    },
    async stop(): Promise<void> {
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}

export type Host = Awaited<ReturnType<typeof startHost>>;

/** What every service of a node works with. */
export interface RealtimeNode {
  readonly service: Service;
  readonly channels: Channels;
  readonly peers: Peers;
  readonly host: Host;
  readonly bounds: ClubBounds;
}

const SETTLE_MS = 200;

function isUnsettled({ log: { events, state }, settled }: HostedRoom): boolean {
  if (settled === null || state.closed !== settled.closed) return true;
  // A group's every claim is clinical record. Elsewhere nothing follows until a round is over.
  return state.setup.kind === "group"
    ? events.length > settled.events
    : state.result !== settled.result;
}

/** Writes what follows from each room's log, and lets go of a room once nothing more can. */
function keepSettling(operator: Operator, rooms: Map<string, HostedRoom>) {
  async function settle(room: HostedRoom): Promise<void> {
    const { id, log } = room;
    await settleRoom(operator, id, log, room.settled?.events ?? 0);
    const { closed, result } = log.state;
    room.settled = { events: log.events.length, closed, result };
  }

  /** One at a time, so that the Club's rooms take one connection, and no group waits for them. */
  async function settleAll(ofGroups: boolean): Promise<void> {
    const failures: unknown[] = [];
    for (const room of [...rooms.values()].filter((one) => isGroup(one) === ofGroups)) {
      const isDeserted = room.followers.size + room.waiting.length === 0;
      if (isUnsettled(room)) await settle(room).catch((error) => failures.push(error));
      else if (room.settled?.closed && isDeserted) rooms.delete(room.id);
    }
    if (failures.length > 0) throw failures[0];
  }

  return [
    repeat("Settling groups", SETTLE_MS, () => settleAll(true)),
    repeat("Settling rooms", SETTLE_MS, () => settleAll(false)),
  ];
}
