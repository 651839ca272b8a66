import { useTranslations } from "next-intl";
import { useEffect } from "react";
import { ClubButton } from "@/club/frame/button";
import { ClubDialog } from "@/club/frame/dialog";
import { useClub } from "@/club/store";

const SHORTEST_TRIAL_MS = 30_000;
/** Time for the highlight to pass both answers three times. */
const TRIAL_SCAN_STEPS = 6;

/** A new way of pressing is kept only if the player can answer with it, so nobody is locked out. */
export function TrialDialog() {
  const t = useTranslations("club.settings");
  const { trial, settings, change, setTrial } = useClub();
  const trialMs = Math.max(SHORTEST_TRIAL_MS, TRIAL_SCAN_STEPS * settings.scanIntervalMs);
  useEffect(() => {
    if (!trial) return;
    const timer = setTimeout(setTrial, trialMs, null);
    return () => clearTimeout(timer);
  }, [trial, trialMs, setTrial]);

  if (!trial) return null;
  const end = () => setTrial(null);
  return (
    <ClubDialog title={t("trial.title")} onCancel={end}>
      <p className="font-bold">{t(`method.${settings.method}.how`)}</p>
      <p>{t("trial.body", { seconds: trialMs / 1_000 })}</p>
      <ClubButton
        tone="brass"
        className="min-h-24"
        onActivate={() => {
          change(trial);
          end();
        }}
      >
        {t("trial.keep")}
      </ClubButton>
      <ClubButton className="mt-2 min-h-24" onActivate={end}>
        {t("trial.undo")}
      </ClubButton>
    </ClubDialog>
  );
}
