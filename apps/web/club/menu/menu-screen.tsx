"use client";

import {
  BookOpen,
  Gem,
  GraduationCap,
  Play,
  Plus,
  Settings,
  Trophy,
  UserRound,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { CampaignTile } from "@/club/campaign/campaign-tile";
import { DailyTile } from "@/club/daily/daily-tile";
import { ClubLink } from "@/club/frame/button";
import { CardFan } from "@/club/frame/card-fan";
import { Room } from "@/club/frame/page";
import { Splash } from "@/club/frame/splash";
import { replacePage } from "@/club/navigation";
import { OnlineTile } from "@/club/online/hub/online-tile";
import { CLUB_PATHS } from "@/club/paths";
import { usePlayerName } from "@/club/profile/player-name";
import { useModeName } from "@/club/setup/mode-name";
import { useWaitingMatch } from "@/club/setup/use-waiting-match";
import { useClub } from "@/club/store";
import { clockText } from "@/kits/cards/match/play-time";
import { Heading } from "@/shared/access/heading";

const PAGES = [
  { page: "profile", icon: UserRound },
  { page: "leaderboards", icon: Trophy },
  { page: "store", icon: Gem },
  { page: "settings", icon: Settings },
  { page: "howToPlay", icon: BookOpen },
] as const;

/** True while a first launch is on its way to the tutorial. */
function useFirstLaunch(): boolean {
  const { onboarding, settings, change } = useClub();
  const [first] = useState(onboarding === "tutorial" && !settings.welcomed);
  useEffect(() => {
    if (!first) return;
    change({ welcomed: true });
    replacePage(CLUB_PATHS.tutorial);
  }, [first, change]);
  return first;
}

function PlayButtons() {
  const t = useTranslations("club.menu");
  const nameOf = useModeName();
  const waiting = useWaitingMatch();
  return (
    <div className="flex w-full max-w-[24em] flex-col gap-4">
      {waiting && (
        <ClubLink to={CLUB_PATHS.play} tone="brass" icon={Play} className="min-h-20">
          <span className="text-start text-2xl">
            {t("resume")}{" "}
            <span className="block font-normal text-base">
              {nameOf(waiting.mode)} · {clockText(waiting.playedMs)}
            </span>
          </span>
        </ClubLink>
      )}
      {waiting ? (
        <ClubLink to={CLUB_PATHS.modes} icon={Plus}>
          {t("newMatch")}
        </ClubLink>
      ) : (
        <ClubLink to={CLUB_PATHS.modes} tone="brass" icon={Play} className="min-h-20">
          <span className="text-3xl">{t("play")}</span>
        </ClubLink>
      )}
    </div>
  );
}

function Menu() {
  const t = useTranslations("club");
  const { appearance, onboarding } = useClub();
  const { name } = usePlayerName();
  return (
    <Room className="justify-center">
      <div className="grid grid-cols-1 items-center gap-x-12 gap-y-5 md:grid-cols-2">
        <div className="flex flex-col items-center text-center">
          <CardFan appearance={appearance} className="w-48 md:mb-4 md:w-full md:max-w-md" />
          <Heading className="font-extrabold text-4xl tracking-tight lg:text-[3.5em]/tight">
            {t("common.name")}
          </Heading>
          <p className="mb-4 text-lg md:mb-7">
            {t.rich("menu.greeting", {
              name,
              b: (words) => <b className="text-starlight">{words}</b>,
            })}
          </p>
          <PlayButtons />
        </div>
        <div className="flex flex-col gap-4">
          <OnlineTile />
          <DailyTile />
          <CampaignTile />
          <nav aria-label={t("menu.more")} className="grid grid-cols-2 gap-4 enlarged:grid-cols-1">
            {PAGES.map(({ page, icon }) => (
              <ClubLink
                key={page}
                to={CLUB_PATHS[page]}
                icon={icon}
                tone="felt"
                className="md:min-h-18"
              >
                {t(`menu.${page}`)}
              </ClubLink>
            ))}
            <ClubLink
              to={CLUB_PATHS.tutorial}
              icon={GraduationCap}
              tone="felt"
              className="md:min-h-18"
            >
              {t(onboarding === "tutorial" ? "menu.tutorial" : "menu.tutorialAgain")}
            </ClubLink>
          </nav>
        </div>
      </div>
    </Room>
  );
}

export const MenuScreen = () => (useFirstLaunch() ? <Splash /> : <Menu />);
