import { loadRoom, openRoomIds, Refusal, type Service, settleRoom } from "@playpath/clinic";
import type { Outcome, RoomInput } from "@playpath/game-core/set/online";
import { repeat } from "../repeat";
import { type HostedRoom, hostRoom } from "./hosted-room";
import { catchUp, runTick } from "./tick";

const TICK_MS = 50;
const CATCH_UP_MS = 1_000;
const SETTLE_MS = 200;
/** Reached only while the database is down. */
const MOST_WAITING = 200;

const isUnsettled = ({ log, settledEvents }: HostedRoom) => {
  if (settledEvents === null) return true;
  const { events, state } = log;
  // A group's every claim is clinical record. Elsewhere nothing follows until a round is over.
  return state.setup.kind === "group"
    ? events.length > settledEvents
    : events.slice(settledEvents).some(({ type }) => type === "ended");
};

/** Runs every room on this node from one scheduler. It first takes up those that were left open. */
export async function startHost(service: Service) {
  const { operator } = service;
  const now = () => service.now().getTime();
  const rooms = new Map<string, HostedRoom>();
  const finished = new WeakSet<HostedRoom>();
  let caughtUpAt = 0;
  let tickUnfinished = false;

  /** Also starts the clocks of a room that nobody has joined yet. */
  async function open(roomId: string): Promise<HostedRoom> {
    const log = rooms.get(roomId)?.log ?? (await loadRoom(operator, roomId));
    const room = rooms.get(roomId) ?? hostRoom(roomId, log);
    rooms.set(roomId, room);
    return room;
  }

  async function tick(): Promise<void> {
    const at = now();
    // This stays set if the database fails below. Nobody can reconnect while it is down.
    const afterOutage = tickUnfinished;
    tickUnfinished = true;
    const due = [...rooms.values()].filter(
      (room) => afterOutage || room.waiting.length > 0 || room.deadline <= at,
    );
    if (due.length > 0) await runTick(service, due, afterOutage);
    if (performance.now() - caughtUpAt >= CATCH_UP_MS) {
      caughtUpAt = performance.now();
      await catchUp(service, [...rooms.values()]);
    }
    // A tick that had to wait for the database to come back renewed the grace from too early.
    tickUnfinished = afterOutage && now() - at > CATCH_UP_MS;
  }

  async function settle(room: HostedRoom): Promise<void> {
    const { id, log, followers, waiting } = room;
    if (isUnsettled(room) || (log.state.closed && !finished.has(room))) {
      await settleRoom(operator, id, log, room.settledEvents ?? 0);
      room.settledEvents = log.events.length;
      if (log.state.closed) finished.add(room);
    } else if (finished.has(room) && followers.size + waiting.length === 0) {
      rooms.delete(id);
    }
  }

  async function settleAll(): Promise<void> {
    const outcomes = await Promise.allSettled([...rooms.values()].map(settle));
    const failure = outcomes.find((outcome) => outcome.status === "rejected");
    if (failure) throw failure.reason;
  }

  for (const roomId of await openRoomIds(operator)) {
    const room = await open(roomId).catch((error: unknown) => {
      console.error(`Room ${roomId} could not be loaded:`, error);
    });
    room?.waiting.push({ entry: { type: "recover", restarted: true, at: now() } });
  }
  const stops = [
    repeat("Saving rooms", TICK_MS, tick),
    repeat("Settling rooms", SETTLE_MS, settleAll),
  ];

  return {
    open,
    hosted: () => [...rooms.values()],
    /** Stamps the input with its time of arrival, which is the order in which it is decided. */
    submit(room: HostedRoom, input: RoomInput): Promise<Outcome> {
      if (room.waiting.length >= MOST_WAITING && input.type !== "drop") {
        throw new Refusal("throttled", `A room holds at most ${MOST_WAITING} unsaved commands.`);
      }
      return new Promise((answer) => room.waiting.push({ entry: { ...input, at: now() }, answer }));
    },
    async stop(): Promise<void> {
      await Promise.all(stops.map((stop) => stop()));
    },
  };
}

export type Host = Awaited<ReturnType<typeof startHost>>;
