import type { SetView } from "@playpath/game-core/set";
import { useRef } from "react";
import { useSetSound } from "@/kits/cards/sound/use-set-sound";
import { useAccessProfile } from "@/shared/access/profile";
import { useOnChange } from "@/shared/browser/effects";
import { effectBetween } from "./effect";

/** Quiet enough to leave the voice clear. */
const VOLUME = 0.5;

/** Plain reinforcement has no sounds but the voice, as in every other game. */
export function useEffects({ puzzle }: SetView): void {
  const { muted, reinforcement } = useAccessProfile();
  const volume = muted || reinforcement === "plain" ? 0 : VOLUME;
  const play = useSetSound({ volume, haptics: false });
  const before = useRef<SetView["puzzle"]>(null);
  useOnChange(puzzle, () => {
    const effect = effectBetween(before.current, puzzle);
    before.current = puzzle;
    if (effect && volume > 0) play(effect);
  });
}
