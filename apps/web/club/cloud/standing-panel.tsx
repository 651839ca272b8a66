import { KeyRound, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubLink } from "@/club/frame/button";
import { Figures } from "@/club/frame/figures";
import { Panel } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { SaveNotice } from "./save-notice";
import { useCloudStatus } from "./use-cloud";

/** What the server knows of the player, for the profile. */
export function StandingPanel() {
  const t = useTranslations("club.cloud");
  const status = useCloudStatus();
  const { state, standing } = status;
  const lacking = t(standing || state === "unused" ? "standing.unranked" : "standing.unknown");
  const rank = standing?.rank;
  return (
    <Panel className="grid grid-cols-1 gap-x-12 gap-y-4 md:grid-cols-2">
      <div className="flex flex-col justify-between gap-3">
        <h2 className="font-extrabold text-2xl">{t("standing.title")}</h2>
        <Figures
          figures={[
            { label: t("standing.rating"), value: standing ? String(standing.rating) : lacking },
            { label: t("standing.rank"), value: rank ? t("standing.place", { rank }) : lacking },
          ]}
        />
        <ClubLink to={CLUB_PATHS.ratingBoard} icon={Trophy}>
          {t("standing.boards")}
        </ClubLink>
      </div>
      <div className="flex flex-col justify-between gap-3">
        <h2 className="font-extrabold text-2xl">{t("title")}</h2>
        <SaveNotice status={status} />
        <ClubLink to={CLUB_PATHS.cloud} icon={KeyRound}>
          {t("open")}
        </ClubLink>
      </div>
    </Panel>
  );
}
