"use client";

import { TIER_NAMES, TIERS, type Tier } from "@playpath/game-core/cards";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { Choice } from "@/club/frame/choice";
import { ClubPage } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store";
import {
  BoardSizeChoice,
  LengthChoice,
  PaceChoice,
  PenaltyChoice,
  TimeLimitChoice,
} from "./rule-choices";
import { SetupLayout } from "./setup-layout";
import { StartButton } from "./start-button";
import { useOptions } from "./use-options";

export function VersusScreen() {
  const t = useTranslations("club.setup");
  const { results } = useClub();
  const lastTier = results.flatMap(({ mode }) => (mode.kind === "versus" ? mode.tier : []))[0];
  const [tier, setTier] = useState<Tier>(lastTier ?? "easy");
  const rules = useOptions();
  const seconds = (ms: number) => Math.round((ms * rules.options.pace) / 1_000);
  return (
    <ClubPage title={t("versus.title")} lead={t("versus.lead")} back={CLUB_PATHS.modes}>
      <SetupLayout
        boardSize={rules.options.boardSize}
        action={<StartButton mode={{ kind: "versus", tier }} options={rules.options} />}
      >
        <Choice
          label={t("versus.opponent")}
          options={TIER_NAMES}
          value={tier}
          nameOf={(name) => t(`tier.${name}`)}
          detailOf={(name) =>
            t("versus.speed", { from: seconds(TIERS[name].fromMs), to: seconds(TIERS[name].toMs) })
          }
          onChange={setTier}
        />
        <PaceChoice of="opponent" />
        <LengthChoice {...rules} />
        <BoardSizeChoice {...rules} />
        <PenaltyChoice {...rules} />
        <TimeLimitChoice {...rules} />
      </SetupLayout>
    </ClubPage>
  );
}
