"use client";

import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { useTranslations } from "next-intl";
import { type ReactNode, useMemo } from "react";
import { useKeepSynced } from "@/club/cloud/sync";
import { ClubButton } from "@/club/frame/controls";
import { ClubDialog } from "@/club/frame/page";
import { Splash } from "@/club/frame/tile";
import { ClubStore, useClub } from "@/club/store/club";
import { AccessProfileProvider } from "@/shared/access/profile";
import { useTimeout } from "@/shared/browser/effects";
import { Appearance } from "@/shared/play/appearance";
import { usePlayPage } from "@/shared/play/use-play-page";
import { BUNDLED_LOCALE } from "@/shared/speech/locale";
import { LocaleProvider } from "@/shared/speech/strings";
import setStrings from "../../../content/locales/en/set.json";

const LOCALE = { ...BUNDLED_LOCALE, strings: { ...BUNDLED_LOCALE.strings, ...setStrings } };

function PlayerAccess({ children }: { children: ReactNode }) {
  const { settings } = useClub();
  const profile = useMemo(
    () => ({
      ...DEFAULT_ACCESS_PROFILE,
      method: settings.method,
      scanIntervalMs: settings.scanIntervalMs,
      minimumCueMs: settings.minimumCueMs,
      spokenScanning: settings.spokenScanning,
      dwellMs: settings.dwellMs,
      highContrast: settings.highContrast,
      reducedMotion: settings.reducedMotion,
      textScale: settings.textScale,
      voice: settings.speech,
    }),
    [settings],
  );
  usePlayPage();
  return (
    <AccessProfileProvider profile={profile} switches={settings.switches}>
      <Appearance>
        {children}
        <TrialDialog />
      </Appearance>
    </AccessProfileProvider>
  );
}

export function ClubProviders({ children }: { children: ReactNode }) {
  useKeepSynced();
  return (
    <LocaleProvider locale={LOCALE}>
      <ClubStore loading={<Splash />}>
        <PlayerAccess>{children}</PlayerAccess>
      </ClubStore>
    </LocaleProvider>
  );
}

const SHORTEST_TRIAL_MS = 30_000;
/** Time for the highlight to pass both answers three times. */
const TRIAL_SCAN_STEPS = 6;

/** A new way of pressing is kept only if the player can answer with it, so nobody is locked out. */
function TrialDialog() {
  const t = useTranslations("club.settings");
  const { trial, settings, change, setTrial } = useClub();
  const trialMs = Math.max(SHORTEST_TRIAL_MS, TRIAL_SCAN_STEPS * settings.scanIntervalMs);
  useTimeout(trial && trialMs, () => setTrial(null), trial);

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
