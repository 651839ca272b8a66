import { groupInvitations, type Operator } from "@playpath/clinic";
import { repeat } from "../repeat";
import type { Host } from "../rooms/host";
import type { Channels, DeviceSocket } from "../sockets";

const INVITE_MS = 2_000;

/** Tells each connected device when its learner has a group to join, and when that has closed. */
export function inviteToGroups({ devices }: Channels, operator: Operator, host: Host) {
  const told = new WeakMap<DeviceSocket, string | null>();

  return repeat("Inviting to groups", INVITE_MS, async () => {
    const sockets = [...devices.sockets.values()];
    if (sockets.length === 0) return;
    const invitations = await groupInvitations(
      operator,
      sockets.map(({ data }) => data.actor.learnerId),
    );
    for (const socket of sockets) {
      const roomId = invitations.get(socket.data.actor.learnerId) ?? null;
      if (told.get(socket) !== roomId) socket.emit("invited", roomId);
      told.set(socket, roomId);
    }
    // A room that nobody ever joins must still close in time.
    for (const roomId of new Set(invitations.values())) await host.open(roomId);
  });
}
