import type { Strings } from "@playpath/game-core";
import { Eye } from "lucide-react";
import { useContext, useEffect, useEffectEvent } from "react";
import type { Device } from "@/learner/device";
import type { Prepared } from "@/learner/play-session";
import { refreshProgram } from "@/learner/program/agenda";
import { useSocket, useWatched } from "@/learner/socket";
import { useAccessProfile } from "@/shared/access/profile";
import type { Runner } from "@/shared/play/runner";
import { SettingsAreOpen } from "@/shared/play/settings-button";
import { useLocale } from "@/shared/speech/strings";
import { broadcast } from "./broadcast";

/** Tells the care team what is in play, and lets them supervise it. Play waits for none of it. */
export function useSupervision(runner: Runner, prepared: Prepared, playing: boolean): void {
  const { assignment, locale, manifest } = prepared;
  const socket = useSocket();
  const watched = useWatched();
  const profile = useAccessProfile();
  const covered = useContext(SettingsAreOpen);

  useEffect(() => {
    if (!socket || !playing) return;
    const announce = (id: string | null) => void (socket.connected && socket.emit("playing", id));
    const begin = () => announce(assignment.id);
    socket.on("connect", begin);
    begin();
    return () => {
      socket.off("connect", begin);
      announce(null);
    };
  }, [socket, playing, assignment.id]);

  const inSight = useEffectEvent(() => !covered && !document.hidden);
  const scene = useEffectEvent(() => ({
    activity: assignment.activity,
    language: locale.language,
    settings: assignment.settings,
    releases: manifest.map(({ checksum }) => checksum),
    profile,
    width: Math.max(1, innerWidth),
    height: Math.max(1, innerHeight),
  }));
  useEffect(() => {
    if (!socket || !watched) return;
    return broadcast({ socket, runner, scene: () => scene(), inSight: () => inSight() });
  }, [socket, watched, runner]);
}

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
      void socket
        .off("live:stopped", onStopped)
        .off("disconnect", onCut)
        .off("connect_error", onCut);
  }, [socket]);
}

/** It lies over the screen's corner, so that nothing moves when it comes or goes. */
export function WatchedSign() {
  // A locale stored before these words existed lacks them.
  const words = (useLocale().strings as Strings)["live.watching"];
  if (!useWatched()) return null;
  return (
    <div
      role="img"
      aria-label={words}
      aria-hidden={!words}
      className="pointer-events-none fixed start-0 top-0 z-30 grid size-[30px] place-items-center rounded-ee-base bg-primary text-card"
    >
      <Eye size={18} />
    </div>
  );
}
