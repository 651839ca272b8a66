import { useEffect } from "react";
import { useArrowKeys, useGamepad } from "@/shared/access/steering";
import { earnWakeLock } from "./wake-lock";

/**
 * Silent mode mutes Web Audio unless the page's audio session is for playback. Never set this on a
 * staff page or in its preview: such a session cannot record.
 */
function soundInSilentMode(): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = "playback";
}

/** What a page that is given over to play asks of the device, once. */
export function usePlayPage(): void {
  useArrowKeys();
  useGamepad();
  useEffect(soundInSilentMode, []);
  useEffect(earnWakeLock, []);
}
