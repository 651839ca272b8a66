import { DoorOpen, Globe, KeyRound, Swords, Trophy, Zap } from "lucide-react";
import { useTranslations } from "next-intl";
import { Medal, Tile } from "@/club/frame/tile";
import { CLUB_PATHS, ONLINE_PATHS, queuePath } from "@/club/paths";
import { OnlinePage, useReturnToMatch } from "./online-page";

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

export function OnlineTile() {
  const t = useTranslations("club.online");
  useReturnToMatch();
  return (
    <Tile
      to={ONLINE_PATHS.hub}
      title={t("title")}
      art={<Medal icon={Globe} className="max-w-16 bg-sea text-card" />}
    >
      {t("lead")}
    </Tile>
  );
}
