import { useEffect, useEffectEvent } from "react";
import type { Device } from "@/learner/device";
import { useSocket } from "@/learner/line";
import { refreshProgram } from "@/learner/program/refresh";

interface Listener {
  /** Whether the program on this device says that the learner is stopped. */
  readonly knownStopped: boolean;
  /** A game finds a revoked link with its next upload, so that the answer under way is kept. */
  readonly inGame: boolean;
  onStopped(): void;
}

/** Acts at once on a clinician's stop for distress, its lifting, or a revoked link. */
export function useClinicWord({ store, api }: Device, learnerId: string, listener: Listener): void {
  const socket = useSocket();
  // The program keeps the answer through a reload, and fetching it finds a revoked link.
  const refresh = useEffectEvent(() => refreshProgram(store, api, learnerId).catch(console.warn));
  const hear = useEffectEvent((stopped: boolean) => {
    if (stopped) listener.onStopped();
    if (stopped !== listener.knownStopped) void refresh();
  });
  // A socket stops trying to reconnect only when the server has turned it away.
  const doubtLink = useEffectEvent(() => socket?.active || listener.inGame || refresh());

  useEffect(() => {
    if (!socket) return;
    const onStopped = (stopped: boolean) => hear(stopped);
    const onCut = () => void doubtLink();
    socket.on("live:stopped", onStopped).on("disconnect", onCut).on("connect_error", onCut);
    return () =>
      void socket.off("live:stopped", onStopped).off("disconnect", onCut).off("connect_error", onCut);
  }, [socket]);
}
