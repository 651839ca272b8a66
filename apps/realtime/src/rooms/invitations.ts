import { groupInvitations, type Operator } from "@playpath/clinic";
import { seatOf } from "@playpath/game-core/set/online";
import { repeat } from "../base/repeat";
import type { Channels, DeviceSocket } from "../sockets/channels";
import type { Host } from "./host";

const INVITE_MS = 2_000;

/** Tells each connected device when its learner has a group to join, and when they have none. */
export function inviteToGroups({ devices }: Channels, operator: Operator, host: Host) {
  const told = new WeakMap<DeviceSocket, string | null>();

  return repeat("Inviting to groups", INVITE_MS, async () => {
    const sockets = [...devices.sockets.values()];
    if (sockets.length === 0) return;
    const invitations = await groupInvitations(
      operator,
      sockets.map(({ data }) => data.actor.learnerId),
    );
    for (const [learnerId, roomId] of invitations) {
      // This also starts the clocks of a room that nobody ever joins, so that it closes in time.
      const { state } = (await host.open(roomId)).log;
      if (seatOf(state, `learner:${learnerId}`)?.heldFor) invitations.delete(learnerId);
    }
    for (const socket of sockets) {
      const roomId = invitations.get(socket.data.actor.learnerId) ?? null;
      if (told.get(socket) !== roomId) socket.emit("invited", roomId);
      told.set(socket, roomId);
    }
  });
}
