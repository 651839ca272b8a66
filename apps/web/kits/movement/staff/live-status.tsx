import type { MovementView } from "@playpath/game-core/movement";
import { isBeforeSetUp } from "@playpath/game-core/movement";
import { useTranslations } from "next-intl";

/** `score` is the game's own count so far, in words. */
export function MovementLiveStatus({ view, score }: { view: MovementView; score: string }) {
  const t = useTranslations("movement.live");
  const { phase, cue, level, lost, reporting } = view;
  const placing = lost && phase === "countdown";
  const stage = reporting ? "reporting" : placing ? "placing" : phase;
  const doing = cue && !lost ? t("cue", { ...cue.movement }) : t("phase", { phase: stage });
  return (
    <>
      {t("status", { doing, score })}
      {!isBeforeSetUp(phase) && (
        <span className="block font-normal text-muted text-sm">{t("fixed", { level })}</span>
      )}
    </>
  );
}
