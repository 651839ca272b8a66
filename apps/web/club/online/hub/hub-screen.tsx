"use client";

import { DoorOpen, KeyRound, Swords, Trophy, Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import { Medal } from "@/club/frame/medal";
import { Tile } from "@/club/frame/tile";
import { CLUB_PATHS } from "@/club/paths";
import { OnlinePage } from "../online-page";
import { ONLINE_PATHS, queuePath } from "../paths";

const WAYS = [
  { way: "quick", to: queuePath("quick"), icon: Zap, colour: "bg-sea" },
  { way: "ranked", to: queuePath("ranked"), icon: Swords, colour: "bg-clay" },
  { way: "create", to: ONLINE_PATHS.create, icon: DoorOpen, colour: "bg-moss" },
  { way: "join", to: ONLINE_PATHS.join, icon: KeyRound, colour: "bg-plum" },
  { way: "tournaments", to: ONLINE_PATHS.tournaments, icon: Trophy, colour: "bg-ochre" },
] as const;

export function HubScreen() {
  const t = useTranslations("club.online");
  return (
    <OnlinePage showRating title={t("title")} lead={t("lead")} back={CLUB_PATHS.menu}>
      <div className="grid gap-4 md:max-h-152 md:grow md:grid-cols-2 md:gap-6">
        {WAYS.map(({ way, to, icon, colour }) => (
          <Tile
            key={way}
            to={to}
            title={t(`${way}.title`)}
            art={<Medal icon={icon} className={`${colour} text-card`} />}
            className="md:last:col-span-2"
          >
            {t(`${way}.lead`)}
          </Tile>
        ))}
      </div>
    </OnlinePage>
  );
}
