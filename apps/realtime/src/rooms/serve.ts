import {
  admitToRoom,
  groupInvitations,
  learnersIn,
  type Participant,
  Refusal,
} from "@playpath/clinic";
import { LIVE_TIMING } from "@playpath/game-core";
import {
  commandEntry,
  type Joined,
  type Joining,
  type RoomAction,
  type RoomMessages,
  type RoomNotices,
  type RoomState,
  seatOf,
} from "@playpath/game-core/cards/online";
import { roomCommandSchema } from "@playpath/game-core/schemas";
import type { Socket } from "socket.io";
import { z } from "zod";
import { answering } from "../sockets/channels";
import { type CaseloadWatcher, keepDevicesTold } from "../sockets/polling";
import type { RealtimeNode } from "./host";
import { Follower, type HostedRoom, updateOf } from "./hosted-room";

const joinSchema = z.strictObject({
  roomId: z.uuid().lowercase(),
  patches: z.boolean().optional(),
});

type RoomSocket = Pick<
  Socket<RoomMessages, RoomNotices>,
  "id" | "connected" | "on" | "emit" | "request" | "conn"
>;

/** "Another round" takes the place of "Finish the round", under the second half of a double click. */
const startsTooSoon = ({ setup, result }: RoomState, action: RoomAction, now: number) =>
  action.type === "start" &&
  setup.kind === "group" &&
  result?.reason === "stopped" &&
  now - result.endedAt < LIVE_TIMING.doubleClickMs;

/** Lets every kind of participant join a room and play in it. */
export function serveRooms({ service, channels, host, bounds }: RealtimeNode): CaseloadWatcher {
  const places = new Map<string, { room: HostedRoom; follower: Follower }>();
  /** A join waits on the database, and must not outlast the part or the join that followed it. */
  const wanted = new WeakMap<RoomSocket, string>();

  function part(socketId: string): null {
    const place = places.get(socketId);
    if (!place) return null;
    const { room, follower } = place;
    const { who } = follower;
    places.delete(socketId);
    room.followers.delete(follower);
    const elsewhere = [...room.followers].some((other) => other.who === who);
    if (!elsewhere) void host.submit(room, { type: "drop", who });
    return null;
  }

  async function join(socket: RoomSocket, actor: Participant, joining: Joining): Promise<Joined> {
    const { roomId, patches } = joining;
    wanted.set(socket, roomId);
    const enter = async () => ({
      ...(await admitToRoom(actor, roomId)),
      room: await host.open(roomId),
    });
    if (actor.kind === "player") bounds.space.require("underWay");
    const { guest, code, room } = await (actor.kind === "player"
      ? bounds.inSeatingTurn(socket, enter)
      : enter());
    if (!socket.connected) throw new Refusal("conflict", "The connection has closed.");
    if (wanted.get(socket) !== roomId) throw new Refusal("conflict", "That room has been left.");
    if (places.get(socket.id)?.room !== room) {
      part(socket.id);
      const follower = new Follower(guest.who, socket);
      places.set(socket.id, { room, follower });
      room.followers.add(follower);
    }

    const outcome = await host.submit(room, { type: "arrive", ...guest });
    const seat = seatOf(room.log.state, guest.who)?.number ?? null;
    const place = places.get(socket.id);
    if (seat === null && guest.who !== room.log.state.setup.leader) {
      if (place?.room === room) part(socket.id);
      return { outcome, update: null, seat, code: null };
    }
    const update = updateOf(room, service.now().getTime());
    if (place?.room === room) place.follower.base = patches ? update : null;
    return { outcome, update, seat, code };
  }

  function serve(socket: RoomSocket, actor: Participant): void {
    const answer = answering<RoomMessages>(socket);
    answer("room:join", joinSchema, (joining) => join(socket, actor, joining));
    answer("room:command", roomCommandSchema, async ({ roomId, id, action }) => {
      const place = places.get(socket.id);
      if (place?.room.id !== roomId) throw new Refusal("forbidden", "Join the room first.");
      const { room, follower } = place;
      if (actor.kind === "player" && action.type !== "leave") {
        bounds.space.require(action.type === "claim" ? "underWay" : "play");
      }
      const input = commandEntry(room.log.state.setup, action, follower.who, id);
      const outcome = startsTooSoon(room.log.state, action, service.now().getTime())
        ? "refused"
        : await host.submit(room, input, follower.base ? follower : undefined);
      const { seq } = room.log;
      const patch = follower.patchTo(updateOf(room, service.now().getTime()));
      return patch ? { outcome, seq, patch } : { outcome, seq };
    });
    answer("room:part", z.null(), async () => {
      wanted.delete(socket);
      return part(socket.id);
    });
    socket.on("disconnect", () => part(socket.id));
  }

  channels.devices.on("connection", (socket) => serve(socket, socket.data.actor));
  channels.staff.on("connection", (socket) => serve(socket, socket.data.actor));
  channels.club.on("connection", (socket) => serve(socket, socket.data.actor));

  return (socket, caseload) => {
    const room = places.get(socket.id)?.room;
    if (!room || learnersIn(room.log.state.setup).every((id) => caseload.has(id))) return;
    // A learner who was just erased has left the stored room, but not yet this node's copy.
    admitToRoom(socket.data.actor, room.id).catch(() => socket.disconnect(true));
  };
}

/** Tells each connected device when its learner has a group to join, and when they have none. */
export function inviteToGroups({ service, channels, host }: RealtimeNode) {
  async function lookUp(learnerIds: string[]) {
    const invitations = await groupInvitations(service.operator, learnerIds);
    for (const [learnerId, roomId] of invitations) {
      // This also starts the clocks of a room that nobody ever joins, so that it closes in time.
      const { state } = (await host.open(roomId)).log;
      if (seatOf(state, `learner:${learnerId}`)?.heldFor) invitations.delete(learnerId);
    }
    return (learnerId: string) => invitations.get(learnerId) ?? null;
  }
  return keepDevicesTold(channels, "Inviting to groups", lookUp, (socket, roomId) =>
    socket.emit("invited", roomId),
  );
}
