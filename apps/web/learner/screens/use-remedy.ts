import { useMemo } from "react";
import type { Prepared } from "@/learner/session/prepare";
import { useAccessProfile } from "@/shared/access/profile";
import { randomId, randomSeed } from "@/shared/api/random";
import type { Stage } from "@/shared/fit/frame-layout";
import { type RoomAdvice, stageAdvice } from "@/shared/fit/remedy";
import { useViewport } from "@/shared/play/use-page";

/** A first trial like the one that play would open with. It is never shown or kept. */
function openingView({ playable, assignment: { settings }, content, progress }: Prepared) {
  const { rules } = playable;
  const chance = { playSessionId: randomId(), seed: randomSeed() };
  const ready = rules.start({ ...chance, settings, content, progress });
  const { state } = rules.step(ready, { ...playable.begin("touch"), at: 0, wall: 0 });
  return rules.view(state, "learner");
}

/** What must change before this game can begin on this screen, if anything. */
export function useAdvice(prepared: Prepared | null): RoomAdvice | null {
  const profile = useAccessProfile();
  const viewport = useViewport();
  const view = useMemo(() => prepared?.playable.fits && openingView(prepared), [prepared]);
  if (!prepared || !view) return null;
  const fits = (stage: Stage) => prepared.playable.fits?.(view, stage, prepared.ownBoard) ?? true;
  return stageAdvice(fits, viewport, profile, profile.method === "supporter");
}
