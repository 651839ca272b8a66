import { CAMPAIGN } from "@playpath/game-core/club";
import { Crown } from "lucide-react";
import { useTranslations } from "next-intl";
import { Meter } from "@/club/frame/meter";
import { Tile } from "@/club/frame/tile";
import { CLUB_PATHS } from "@/club/paths";
import { useClub } from "@/club/store";
import { Chip } from "./chip";

export function CampaignTile() {
  const t = useTranslations("club.campaign");
  const { cleared, totalStars, nextStage } = useClub().record.campaign;
  const art = (
    <Chip tone="emblem" className="w-5/6">
      {nextStage ?? <Crown />}
    </Chip>
  );
  return (
    <Tile to={CLUB_PATHS.campaign} title={t("title")} art={art}>
      <span className="mb-1">
        {t("progress", { cleared, of: CAMPAIGN.length, stars: totalStars })}
      </span>
      <Meter value={cleared} of={CAMPAIGN.length} />
    </Tile>
  );
}
