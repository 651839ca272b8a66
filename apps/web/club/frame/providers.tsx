"use client";

import { DEFAULT_ACCESS_PROFILE } from "@playpath/game-core";
import { type ReactNode, useEffect, useMemo } from "react";
import { keepSynced } from "@/club/cloud/sync";
import { TrialDialog } from "@/club/settings/trial-dialog";
import { useClub } from "@/club/store";
import { ClubStore } from "@/club/store/club";
import { AccessProfileProvider } from "@/shared/access/profile";
import { Appearance } from "@/shared/play/appearance";
import { usePlayPage } from "@/shared/play/use-play-page";
import { BUNDLED_LOCALE } from "@/shared/speech/locale";
import { LocaleProvider } from "@/shared/speech/strings";
import setStrings from "../../../../content/locales/en/set.json";
import { Splash } from "./splash";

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
  useEffect(keepSynced, []);
  return (
    <LocaleProvider locale={LOCALE}>
      <ClubStore loading={<Splash />}>
        <PlayerAccess>{children}</PlayerAccess>
      </ClubStore>
    </LocaleProvider>
  );
}
