import { useContext, useEffect, useEffectEvent } from "react";
import { useLine, useWatched } from "@/learner/line";
import type { Prepared } from "@/learner/session/prepare";
import { useAccessProfile } from "@/shared/access/profile";
import type { Runner } from "@/shared/play/runner";
import { SettingsAreOpen } from "@/shared/play/settings-button";
import { broadcast } from "./broadcast";

/** Tells the care team what is in play, and lets them supervise it. Play waits for none of it. */
export function useSupervision(runner: Runner, prepared: Prepared, playing: boolean): void {
  const { assignment, locale, manifest } = prepared;
  const line = useLine();
  const watched = useWatched();
  const profile = useAccessProfile();
  const covered = useContext(SettingsAreOpen);

  useEffect(() => {
    if (!line || !playing) return;
    const announce = (id: string | null) => void (line.connected && line.emit("playing", id));
    const begin = () => announce(assignment.id);
    line.on("connect", begin);
    begin();
    return () => {
      line.off("connect", begin);
      announce(null);
    };
  }, [line, playing, assignment.id]);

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
    if (!line || !watched) return;
    return broadcast({ line, runner, scene: () => scene(), inSight: () => inSight() });
  }, [line, watched, runner]);
}
