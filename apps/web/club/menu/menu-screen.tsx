import {
  BookOpen,
  Bot,
  Gem,
  GraduationCap,
  Play,
  Plus,
  Settings,
  Trophy,
  UserRound,
  Users,
} from "lucide-react";
import { useTranslations } from "next-intl";
import { useEffect, useState } from "react";
import { CampaignTile } from "@/club/campaign/campaign-screen";
import { DailyTile } from "@/club/daily/daily-screen";
import { ClubLink } from "@/club/frame/controls";
import { ClubPage, Room } from "@/club/frame/page";
import { CardFan, Medal, Splash, Tile } from "@/club/frame/tile";
import { OnlineTile } from "@/club/online/hub-screens";
import { CLUB_PATHS, replacePage } from "@/club/paths";
import { useModeName } from "@/club/play/match-words";
import { usePlayerName } from "@/club/profile/profile-screen";
import { useClub } from "@/club/store/club";
import { savedMatchSummary } from "@/club/store/saved-match";
import { clockText } from "@/kits/cards/match/play-time";
import { Heading } from "@/shared/access/heading";
import { useListener } from "@/shared/browser/effects";

const PAGES = [
  { page: "profile", icon: UserRound },
  { page: "leaderboards", icon: Trophy },
  { page: "store", icon: Gem },
  { page: "settings", icon: Settings },
  { page: "howToPlay", icon: BookOpen },
  { page: "tutorial", icon: GraduationCap },
] as const;

/** True while a first launch is on its way to the tutorial. */
function useFirstLaunch(): boolean {
  const { settings, change } = useClub();
  const [first] = useState(settings.onboarding === "tutorial" && !settings.welcomed);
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
  const { appearance, settings } = useClub();
  const { name } = usePlayerName();
  const isTaught = settings.onboarding !== "tutorial";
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
                {t(page === "tutorial" && isTaught ? "menu.tutorialAgain" : `menu.${page}`)}
              </ClubLink>
            ))}
          </nav>
        </div>
      </div>
    </Room>
  );
}

export const MenuScreen = () => (useFirstLaunch() ? <Splash /> : <Menu />);

/** The match that can be resumed. The match screen saves as it closes, after this first renders. */
function useWaitingMatch() {
  const [match, setMatch] = useState(savedMatchSummary);
  const look = () => setMatch(savedMatchSummary());
  useEffect(look, []);
  useListener("window", "storage", look);
  return match;
}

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
