import { drawName, playerName } from "@playpath/game-core/club";
import { useEffect, useEffectEvent } from "react";
import { useClub } from "@/club/store";

export function usePlayerName() {
  const { settings, change } = useClub();

  function draw(): void {
    const name = drawName(Math.random);
    if (name === settings.name) draw();
    else change({ name });
  }

  const drawIfNameless = useEffectEvent(() => settings.name === null && draw());
  useEffect(() => void drawIfNameless(), [settings.name]);

  return { name: settings.name === null ? "" : playerName(settings.name), draw };
}
