import { useContext, useEffect, useEffectEvent } from "react";
import { useSocket, useWatched } from "@/learner/line";
import type { Prepared } from "@/learner/session/prepare";
import { useAccessProfile } from "@/shared/access/profile";
import type { Runner } from "@/shared/play/runner";
import { SettingsAreOpen } from "@/shared/play/settings-button";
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
