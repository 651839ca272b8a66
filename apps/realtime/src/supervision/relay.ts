import {
  admitCommand,
  beginWatching,
  type PlayingDevice,
  PRESENCE_INTERVAL_MS,
  stillStopped,
  writePresence,
} from "@playpath/clinic";
import type { WatcherMessages } from "@playpath/game-core";
import { liveCommandSchema, liveFrameSchema, liveWatchSchema } from "@playpath/game-core/schemas";
import pLimit from "p-limit";
import { z } from "zod";
import { repeat } from "../base/repeat";
import type { Peers } from "../nodes/peers";
import type { RealtimeNode } from "../rooms/host";
import { answering, type SocketOf } from "../sockets/channels";
import { type CaseloadWatcher, keepDevicesTold } from "../sockets/polling";
import { routeCommands, withoutDoubleClicks } from "./commands";

/** Relays devices' frames to the care team, and commands back. It keeps and queues neither. */
export function superviseLive({ channels, peers }: RealtimeNode): CaseloadWatcher {
  const { devices, staff } = channels;
  const commands = routeCommands(peers);
  const watchers = trackWatchers(peers, tellDevices);

  /** A device that hears that it is watched starts over, which catches a new watcher up. */
  function tellDevices(learnerId: string): void {
    devices.local.to(roomOf(learnerId)).emit("live:watched", watchers.isWatched(learnerId));
  }

  function serveDevice(socket: SocketOf<"devices">): void {
    const { learnerId } = socket.data.actor;
    void socket.join(roomOf(learnerId));
    tellDevices(learnerId);
    socket.on("live:frame", (message) => {
      const frame = liveFrameSchema.safeParse(message).data;
      if (!frame) return;
      commands.show(socket, frame.playSessionId);
      staff.to(roomOf(learnerId)).emit("live:frame", learnerId, frame);
    });
    socket.on("disconnect", () => commands.forget(socket));
  }

  function serveStaff(socket: SocketOf<"staff">): void {
    const { actor } = socket.data;
    const once = withoutDoubleClicks();

    // Each message waits on the database, and a Resume must not overtake its Pause.
    const inTurn = pLimit(1);

    async function watch(learnerIds: readonly string[]): Promise<string[]> {
      const watched = watchers.of(socket);
      for (const id of watched) if (!learnerIds.includes(id)) watchers.end(socket, id);
      const added = learnerIds.filter((id) => !watched.includes(id));
      const allowed = await beginWatching(actor, added);
      if (socket.connected) for (const id of allowed) watchers.begin(socket, id);
      return watchers.of(socket);
    }

    const answer = answering<WatcherMessages>(socket);
    answer("live:watch", liveWatchSchema, ({ learnerIds }) => inTurn(() => watch(learnerIds)));
    answer("live:command", liveCommandSchema, async ({ learnerId, ...command }) => {
      await inTurn(() => admitCommand(actor, learnerId, command.id));
      return once(command, () => commands.deliver(learnerId, { ...command, by: actor.id }));
    });
    socket.on("disconnect", () => {
      for (const id of watchers.of(socket)) watchers.end(socket, id);
    });
  }

  devices.on("connection", serveDevice);
  staff.on("connection", serveStaff);

  return (socket, caseload) => {
    for (const id of watchers.of(socket)) {
      if (caseload.has(id)) continue;
      watchers.end(socket, id);
      socket.emit("live:barred", id);
    }
  };
}

/** Each socket's id, beside the learner whom it watches. */
type Watches = [socketId: string, learnerId: string][];

/** The Socket.IO room of those who are watching a learner, or of that learner's devices. */
const roomOf = (learnerId: string) => `learner ${learnerId}`;

/** Who is watching whom, on any node. `onChange` hears of every watcher who comes or goes. */
function trackWatchers(peers: Peers, onChange: (learnerId: string) => void) {
  const own = new Map<SocketOf<"staff">, Set<string>>();
  let elsewhere = new Map<string, string>();

  const shared = peers.share<Watches>(
    "watches",
    () =>
      [...own].flatMap(([{ id }, learnerIds]): Watches => [...learnerIds].map((one) => [id, one])),
    () => {
      const before = elsewhere;
      elsewhere = new Map(
        [...shared.others()].flatMap(([node, watches]) =>
          watches.map((watch) => [`${node} ${watch}`, watch[1]]),
        ),
      );
      const changed = [...before, ...elsewhere].filter(
        ([watch]) => before.has(watch) !== elsewhere.has(watch),
      );
      for (const learnerId of new Set(changed.map(([, id]) => id))) onChange(learnerId);
    },
  );

  return {
    of: (socket: SocketOf<"staff">) => [...(own.get(socket) ?? [])],
    isWatched: (learnerId: string) =>
      [...own.values()].some((learnerIds) => learnerIds.has(learnerId)) ||
      [...elsewhere.values()].includes(learnerId),
    begin(socket: SocketOf<"staff">, learnerId: string): void {
      own.set(socket, (own.get(socket) ?? new Set<string>()).add(learnerId));
      void socket.join(roomOf(learnerId));
      shared.announce();
      onChange(learnerId);
    },
    end(socket: SocketOf<"staff">, learnerId: string): void {
      own.get(socket)?.delete(learnerId);
      if (own.get(socket)?.size === 0) own.delete(socket);
      void socket.leave(roomOf(learnerId));
      shared.announce();
      onChange(learnerId);
    },
  };
}

/** A command is never queued, so this is how a stop for distress reaches a device that missed it. */
export function announceStops({ service, channels }: RealtimeNode) {
  async function lookUp(learnerIds: string[]) {
    const stopped = await stillStopped(service.operator, learnerIds);
    return (learnerId: string) => stopped.has(learnerId);
  }
  return keepDevicesTold(channels, "Announcing stops", lookUp, (socket, isStopped) =>
    socket.emit("live:stopped", isStopped),
  );
}

const playingSchema = z.uuid().nullable();

const keyOf = ({ deviceId, assignmentId }: PlayingDevice) => `${deviceId} ${assignmentId}`;

/** Writes what each device says that it is playing, for the web app to read. */
export function keepPresence({ service, channels: { devices } }: RealtimeNode) {
  let written: PlayingDevice[] = [];

  devices.on("connection", (socket) =>
    socket.on("playing", (assignmentId) => {
      const parsed = playingSchema.safeParse(assignmentId);
      if (parsed.success) socket.data.assignmentId = parsed.data;
    }),
  );

  return repeat("Writing presence", PRESENCE_INTERVAL_MS, async () => {
    const playing = [...devices.sockets.values()].flatMap(({ data: { actor, assignmentId } }) =>
      assignmentId ? [{ deviceId: actor.id, assignmentId }] : [],
    );
    if (playing.length === 0 && written.length === 0) return;
    const still = new Set(playing.map(keyOf));
    const left = written.filter((before) => !still.has(keyOf(before)));
    await writePresence(service.operator, { playing, left });
    written = playing;
  });
}
