import { type Operator, stillLinked, stillSignedIn } from "@playpath/clinic";
import { repeat } from "../base/repeat";
import type { Channels, SocketOf } from "./channels";

const RECHECK_MS = 2_000;

/** Told the learners whom a clinician may reach now, so that it can take away the rest. */
export type CaseloadWatcher = (socket: SocketOf<"staff">, learnerIds: ReadonlySet<string>) => void;

/** Web never calls this service, so a revoked link or an ended sign-in is found by looking. */
export function recheckAccess(
  { devices, staff }: Channels,
  operator: Operator,
  watchers: readonly CaseloadWatcher[],
) {
  async function recheckDevices(): Promise<void> {
    const sockets = [...devices.sockets.values()];
    if (sockets.length === 0) return;
    const deviceIds = sockets.map(({ data }) => data.actor.id);
    const linked = await stillLinked(operator, deviceIds);
    for (const socket of sockets) if (!linked.has(socket.data.actor.id)) socket.disconnect(true);
  }

  async function recheckStaff(): Promise<void> {
    const sockets = [...staff.sockets.values()];
    if (sockets.length === 0) return;
    const signInIds = sockets.map(({ data }) => data.actor.signInId);
    const caseloads = await stillSignedIn(operator, signInIds);
    for (const socket of sockets) {
      const caseload = caseloads.get(socket.data.actor.signInId);
      if (caseload) for (const watcher of watchers) watcher(socket, caseload);
      else socket.disconnect(true);
    }
  }

  return repeat("Rechecking access", RECHECK_MS, async () => {
    await Promise.all([recheckDevices(), recheckStaff()]);
  });
}

/** Keeps looking up one fact about each connected learner, and tells their devices when it changes. */
export function keepDevicesTold<Fact>(
  { devices }: Channels,
  what: string,
  lookUp: (learnerIds: string[]) => Promise<(learnerId: string) => Fact>,
  tell: (socket: SocketOf<"devices">, fact: Fact) => void,
) {
  const told = new WeakMap<SocketOf<"devices">, Fact>();

  return repeat(what, RECHECK_MS, async () => {
    const sockets = [...devices.sockets.values()];
    if (sockets.length === 0) return;
    const factOf = await lookUp(sockets.map(({ data }) => data.actor.learnerId));
    for (const socket of sockets) {
      const fact = factOf(socket.data.actor.learnerId);
      if (told.get(socket) !== fact) tell(socket, fact);
      told.set(socket, fact);
    }
  });
}
