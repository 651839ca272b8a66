"use client";

import { Dices } from "lucide-react";
import { useTranslations } from "next-intl";
import { StandingPanel } from "@/club/cloud/standing-panel";
import { ClubButton } from "@/club/frame/button";
import { ClubPage } from "@/club/frame/page";
import { History } from "./history";
import { Lifetime } from "./lifetime";
import { usePlayerName } from "./player-name";

export function ProfileScreen() {
  const t = useTranslations("club.profile");
  const { name, draw } = usePlayerName();
  return (
    <ClubPage
      reading
      title={t("title")}
      lead={
        <b role="status" className="text-starlight text-xl">
          {name}
        </b>
      }
      aside={
        <ClubButton icon={Dices} tone="felt" onActivate={draw} className="max-sm:grow">
          {t("draw")}
        </ClubButton>
      }
    >
      <StandingPanel />
      <div className="grid items-start gap-6 md:grid-cols-2">
        <Lifetime />
        <History />
      </div>
    </ClubPage>
  );
}
