import type { Peers } from "../nodes/peers";
import type { StaffSocket } from "../sockets";

/** Each socket's id, beside the learner whom it watches. */
type Watches = [socketId: string, learnerId: string][];

/** The Socket.IO room of those who are watching a learner, or of that learner's devices. */
export const roomOf = (learnerId: string) => `learner ${learnerId}`;

/** Who is watching whom, on any node. `onChange` hears of every watcher who comes or goes. */
export function trackWatchers(peers: Peers, onChange: (learnerId: string) => void) {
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
