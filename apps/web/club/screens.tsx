"use client";

import { usePathname } from "next/navigation";
import { Fragment, type ReactNode, useEffect } from "react";
import { CampaignScreen } from "@/club/campaign/campaign-screen";
import { StageScreen } from "@/club/campaign/stage-screen";
import { CloudScreen } from "@/club/cloud/cloud-screen";
import { StoreScreen } from "@/club/cosmetics/store-screen";
import { DailyScreen } from "@/club/daily/daily-screen";
import { MissingScreen } from "@/club/frame/dead-ends";
import { HowToPlayScreen } from "@/club/help/how-to-play-screen";
import { LeaderboardScreen } from "@/club/leaderboards/leaderboard-screen";
import { MenuScreen } from "@/club/menu/menu-screen";
import { OnlineConnection } from "@/club/online/connection";
import { HubScreen } from "@/club/online/hub/hub-screen";
import { QueueScreen } from "@/club/online/hub/queue-screen";
import { ONLINE_PATHS } from "@/club/online/paths";
import { CreateScreen } from "@/club/online/private/create-screen";
import { JoinScreen } from "@/club/online/private/join-screen";
import { RoomScreen } from "@/club/online/room/room-screen";
import { BracketScreen } from "@/club/online/tournaments/bracket-screen";
import { TournamentsScreen } from "@/club/online/tournaments/tournaments-screen";
import { PlayPage } from "@/club/play/play-page";
import { ProfileScreen } from "@/club/profile/profile-screen";
import { SettingsScreen } from "@/club/settings/settings-screen";
import { ModesScreen } from "@/club/setup/modes-screen";
import { PassAndPlayScreen } from "@/club/setup/pass-and-play-screen";
import { PracticeScreen } from "@/club/setup/practice-screen";
import { VersusScreen } from "@/club/setup/versus-screen";
import { TutorialPage } from "@/club/tutorial/tutorial-page";
import { type PageName, pageAt, titleOf } from "./pages";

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
