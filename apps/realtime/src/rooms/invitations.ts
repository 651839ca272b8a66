import { groupInvitations, type Operator } from "@playpath/clinic";
import { seatOf } from "@playpath/game-core/cards/online";
import type { Channels } from "../sockets/channels";
import { keepDevicesTold } from "../sockets/polling";
import type { Host } from "./host";

/** Tells each connected device when its learner has a group to join, and when they have none. */
export function inviteToGroups(channels: Channels, operator: Operator, host: Host) {
  async function lookUp(learnerIds: string[]) {
    const invitations = await groupInvitations(operator, learnerIds);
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
