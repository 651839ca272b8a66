"use client";

import { Bot, Users } from "lucide-react";
import { useTranslations } from "next-intl";
import { CampaignTile } from "@/club/campaign/campaign-tile";
import { DailyTile } from "@/club/daily/daily-tile";
import { CardFan } from "@/club/frame/card-fan";
import { Medal } from "@/club/frame/medal";
import { ClubPage } from "@/club/frame/page";
import { Tile } from "@/club/frame/tile";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store";

export function ModesScreen() {
  const t = useTranslations("club.setup");
  const { appearance } = useClub();
  return (
    <ClubPage title={t("title")} lead={t("lead")}>
      <div className="grid gap-4 md:max-h-152 md:grow md:grid-cols-2 md:gap-6">
        <Tile
          to={CLUB_PATHS.practice}
          title={t("practice.title")}
          art={<CardFan appearance={appearance} className="w-full" />}
          className="md:col-span-2"
        >
          {t("practice.lead")}
        </Tile>
        <Tile
          to={CLUB_PATHS.versus}
          title={t("versus.title")}
          art={<Medal icon={Bot} className="bg-dusk text-card" />}
        >
          {t("versus.lead")}
        </Tile>
        <Tile
          to={CLUB_PATHS.passAndPlay}
          title={t("passAndPlay.title")}
          art={<Medal icon={Users} className="bg-plum text-card" />}
        >
          {t("passAndPlay.lead")}
        </Tile>
        <CampaignTile />
        <DailyTile />
      </div>
    </ClubPage>
  );
}
