import { admitCommand, beginWatching, type Operator, stillStopped } from "@playpath/clinic";
import { liveCommandSchema, liveFrameSchema, liveWatchSchema } from "@playpath/game-core/schemas";
import type { Peers } from "../nodes/peers";
import type { Channels, DeviceSocket, StaffSocket } from "../sockets/channels";
import type { CaseloadWatcher } from "../sockets/polling";
import { keepDevicesTold } from "../sockets/polling";
import { replying } from "../sockets/replies";
import { routeCommands, withoutDoubleClicks } from "./commands";

/** Relays devices' frames to the care team, and commands back. It keeps and queues neither. */
export function superviseLive({ devices, staff }: Channels, peers: Peers): CaseloadWatcher {
  const commands = routeCommands(peers);
  const watchers = trackWatchers(peers, tellDevices);

  /** A device that hears that it is watched starts over, which catches a new watcher up. */
  function tellDevices(learnerId: string): void {
    devices.local.to(roomOf(learnerId)).emit("live:watched", watchers.isWatched(learnerId));
  }

  function serveDevice(socket: DeviceSocket): void {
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

  function serveStaff(socket: StaffSocket): void {
    const { actor } = socket.data;
    const once = withoutDoubleClicks();

    // Each message waits on the database, and a Resume must not overtake its Pause.
    let last: Promise<unknown> = Promise.resolve();
    function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
      const done = last.then(work);
      last = done.catch(() => {});
      return done;
    }

    async function watch(learnerIds: readonly string[]): Promise<string[]> {
      const watched = watchers.of(socket);
      for (const id of watched) if (!learnerIds.includes(id)) watchers.end(socket, id);
      const added = learnerIds.filter((id) => !watched.includes(id));
      const allowed = await beginWatching(actor, added);
      if (socket.connected) for (const id of allowed) watchers.begin(socket, id);
      return watchers.of(socket);
    }

    socket.on(
      "live:watch",
      replying(liveWatchSchema, ({ learnerIds }) => inTurn(() => watch(learnerIds))),
    );
    socket.on(
      "live:command",
      replying(liveCommandSchema, async ({ learnerId, ...command }) => {
        await inTurn(() => admitCommand(actor, learnerId, command.id));
        return once(command, () => commands.deliver(learnerId, { ...command, by: actor.id }));
      }),
    );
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
  const own = new Map<StaffSocket, Set<string>>();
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
    of: (socket: StaffSocket) => [...(own.get(socket) ?? [])],
    isWatched: (learnerId: string) =>
      [...own.values()].some((learnerIds) => learnerIds.has(learnerId)) ||
      [...elsewhere.values()].includes(learnerId),
    begin(socket: StaffSocket, learnerId: string): void {
      own.set(socket, (own.get(socket) ?? new Set<string>()).add(learnerId));
      void socket.join(roomOf(learnerId));
      shared.announce();
      onChange(learnerId);
    },
    end(socket: StaffSocket, learnerId: string): void {
      own.get(socket)?.delete(learnerId);
      if (own.get(socket)?.size === 0) own.delete(socket);
      void socket.leave(roomOf(learnerId));
      shared.announce();
      onChange(learnerId);
    },
  };
}

/** A command is never queued, so this is how a stop for distress reaches a device that missed it. */
export function announceStops(channels: Channels, operator: Operator) {
  async function lookUp(learnerIds: string[]) {
    const stopped = await stillStopped(operator, learnerIds);
    return (learnerId: string) => stopped.has(learnerId);
  }
  return keepDevicesTold(channels, "Announcing stops", lookUp, (socket, isStopped) =>
    socket.emit("live:stopped", isStopped),
  );
}
