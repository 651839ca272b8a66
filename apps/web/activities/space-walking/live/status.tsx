import { isBeforeSetUp } from "@playpath/game-core/movement";
import type { WalkView } from "@playpath/game-core/space-walking";
import { useTranslations } from "next-intl";
import type { LiveStatusProps } from "@/shared/staff-activity";

export function WalkLiveStatus({ view }: LiveStatusProps) {
  const t = useTranslations("space_walking.live");
  const { phase, cue, steps, level, lost, reporting } = view as WalkView;
  const placing = lost && phase === "countdown";
  const stage = reporting ? "reporting" : placing ? "placing" : phase;
  const doing = cue && !lost ? t("cue", { ...cue.movement }) : t("phase", { phase: stage });
  return (
    <>
      {t("status", { doing, steps })}
      {!isBeforeSetUp(phase) && (
        <span className="block font-normal text-muted text-sm">{t("fixed", { level })}</span>
      )}
    </>
  );
}
