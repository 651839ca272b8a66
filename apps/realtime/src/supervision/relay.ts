import { admitCommand, beginWatching } from "@playpath/clinic";
import { type Delivery, LIVE_TIMING, type LiveCommand } from "@playpath/game-core";
import { liveCommandSchema, liveFrameSchema, liveWatchSchema } from "@playpath/game-core/schemas";
import { z } from "zod";
import type { CaseloadWatcher } from "../recheck";
import { replying } from "../replies";
import type { Channels, DeviceSocket, StaffSocket } from "../sockets";

const outcomeSchema = z.enum(["done", "late", "ignored"]);

/** Among devices, those of one learner. Among staff, those who are watching that learner. */
const roomOf = (learnerId: string) => `learner ${learnerId}`;
/** The one socket that is showing a play session. */
const playRoomOf = (learnerId: string, playSessionId: string) =>
  `play ${learnerId} ${playSessionId}`;

/** Relays devices' frames to the care team, and commands back. It keeps and queues neither. */
export function superviseLive({ devices, staff }: Channels): CaseloadWatcher {
  const watching = new WeakMap<StaffSocket, Set<string>>();

  function tellDevices(learnerId: string): void {
    const room = roomOf(learnerId);
    staff
      .in(room)
      .fetchSockets()
      .then((watchers) => devices.to(room).emit("live:watched", watchers.length > 0))
      .catch((error: Error) => console.error(`Watchers could not be counted: ${error.message}`));
  }

  function serveDevice(socket: DeviceSocket): void {
    const { learnerId } = socket.data.actor;
    let playRoom = "";
    void socket.join(roomOf(learnerId));
    tellDevices(learnerId);
    socket.on("live:frame", (message) => {
      const frame = liveFrameSchema.safeParse(message).data;
      if (!frame) return;
      const room = playRoomOf(learnerId, frame.playSessionId);
      if (room !== playRoom) {
        // After a reconnection, the old socket lingers until its heartbeat fails.
        devices.in(room).except(socket.id).socketsLeave(room);
        void socket.leave(playRoom);
        void socket.join(room);
        playRoom = room;
      }
      staff.to(roomOf(learnerId)).emit("live:frame", learnerId, frame);
    });
  }

  async function deliver(learnerId: string, command: LiveCommand & { by: string }) {
    const [answer] = await devices
      .to(playRoomOf(learnerId, command.playSessionId))
      .timeout(LIVE_TIMING.replyMs)
      .emitWithAck("live:command", command)
      .catch(() => []);
    return (outcomeSchema.safeParse(answer).data ?? "undelivered") satisfies Delivery;
  }

  function stopWatching(socket: StaffSocket, learnerId: string): void {
    watching.get(socket)?.delete(learnerId);
    void socket.leave(roomOf(learnerId));
    tellDevices(learnerId);
  }

  function serveStaff(socket: StaffSocket): void {
    const { actor } = socket.data;
    const watched = new Set<string>();
    watching.set(socket, watched);

    // Each message waits on the database, and a Resume must not overtake its Pause.
    let last: Promise<unknown> = Promise.resolve();
    function inTurn<Value>(work: () => Promise<Value>): Promise<Value> {
      const done = last.then(work);
      last = done.catch(() => {});
      return done;
    }

    async function watch(learnerIds: readonly string[]): Promise<string[]> {
      for (const id of watched) if (!learnerIds.includes(id)) stopWatching(socket, id);
      const added = learnerIds.filter((id) => !watched.has(id));
      for (const id of await beginWatching(actor, added)) {
        if (!socket.connected) break;
        watched.add(id);
        await socket.join(roomOf(id));
        tellDevices(id);
      }
      return [...watched];
    }

    socket.on(
      "live:watch",
      replying(liveWatchSchema, ({ learnerIds }) => inTurn(() => watch(learnerIds))),
    );
    socket.on(
      "live:command",
      replying(liveCommandSchema, async ({ learnerId, ...command }) => {
        await inTurn(() => admitCommand(actor, learnerId, command.id));
        return deliver(learnerId, { ...command, by: actor.id });
      }),
    );
    socket.on("disconnect", () => {
      for (const id of watched) stopWatching(socket, id);
    });
  }

  devices.on("connection", serveDevice);
  staff.on("connection", serveStaff);

  return (socket, caseload) => {
    for (const id of watching.get(socket) ?? []) {
      if (caseload.has(id)) continue;
      stopWatching(socket, id);
      socket.emit("live:barred", id);
    }
  };
}
