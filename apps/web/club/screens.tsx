"use client";

import { RotateCw } from "lucide-react";
import { usePathname } from "next/navigation";
import { useTranslations } from "next-intl";
import { Fragment, type ReactNode, useEffect } from "react";
import { CampaignScreen, StageScreen } from "@/club/campaign/campaign-screen";
import { CloudScreen } from "@/club/cloud/cloud-screen";
import { StoreScreen } from "@/club/cosmetics/cosmetics-screen";
import { DailyScreen } from "@/club/daily/daily-screen";
import { ClubButton } from "@/club/frame/controls";
import { ClubPage } from "@/club/frame/page";
import { HowToPlayScreen } from "@/club/help/how-to-play-screen";
import { LeaderboardScreen } from "@/club/leaderboards/leaderboard-screen";
import { MenuScreen, ModesScreen } from "@/club/menu/menu-screen";
import { OnlineConnection } from "@/club/online/connection";
import { CreateScreen, HubScreen, JoinScreen, QueueScreen } from "@/club/online/hub-screens";
import { RoomScreen } from "@/club/online/room/room-screen";
import { BracketScreen, TournamentsScreen } from "@/club/online/tournaments";
import { PlayPage } from "@/club/play/play-page";
import { ProfileScreen } from "@/club/profile/profile-screen";
import { SettingsScreen } from "@/club/settings/settings-screen";
import { PassAndPlayScreen, PracticeScreen, VersusScreen } from "@/club/setup/setup-screens";
import { TutorialPage } from "@/club/tutorial/tutorial-page";
import { type PageName, pageAt, titleOf } from "./pages";
import { ONLINE_PATHS } from "./paths";

const SCREENS: Record<PageName, (id: string) => ReactNode> = {
  menu: () => <MenuScreen />,
  modes: () => <ModesScreen />,
  practice: () => <PracticeScreen />,
  versus: () => <VersusScreen />,
  passAndPlay: () => <PassAndPlayScreen />,
  campaign: () => <CampaignScreen />,
  stage: (number) => <StageScreen number={Number(number)} />,
  daily: () => <DailyScreen />,
  play: () => <PlayPage />,
  tutorial: () => <TutorialPage />,
  howToPlay: () => <HowToPlayScreen />,
  profile: () => <ProfileScreen />,
  cloud: () => <CloudScreen />,
  leaderboards: () => <LeaderboardScreen kind="daily" />,
  ratingBoard: () => <LeaderboardScreen kind="rating" />,
  store: () => <StoreScreen />,
  settings: () => <SettingsScreen />,
  hub: () => <HubScreen />,
  create: () => <CreateScreen />,
  join: () => <JoinScreen />,
  quick: () => <QueueScreen queue="quick" />,
  ranked: () => <QueueScreen queue="ranked" />,
  room: (id) => <RoomScreen roomId={id.toLowerCase()} />,
  tournaments: () => <TournamentsScreen />,
  bracket: (startsAt) => <BracketScreen startsAt={Number(startsAt)} />,
};

/** The whole Club is one page of Next's, so that once any of it has loaded, all of it opens offline. */
export function ClubScreens() {
  const path = usePathname();
  const page = pageAt(path);
  useEffect(() => {
    document.title = titleOf(page);
  });
  if (!page) return <MissingScreen />;
  const screen = <Fragment key={path}>{SCREENS[page.name](page.id)}</Fragment>;
  return path.startsWith(ONLINE_PATHS.hub) ? <OnlineConnection>{screen}</OnlineConnection> : screen;
}

function MissingScreen() {
  const t = useTranslations("club.common.missing");
  return (
    <ClubPage title={t("title")}>
      <p className="text-lg">{t("body")}</p>
    </ClubPage>
  );
}

export function CrashScreen() {
  const t = useTranslations("club.common.crashed");
  return (
    <ClubPage title={t("title")}>
      <p className="text-lg">{t("body")}</p>
      <ClubButton
        tone="brass"
        icon={RotateCw}
        onActivate={() => location.reload()}
        className="self-start"
      >
        {t("reload")}
      </ClubButton>
    </ClubPage>
  );
}
