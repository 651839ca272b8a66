import { Globe } from "lucide-react";
import { useTranslations } from "next-intl";
import { Medal } from "@/club/frame/medal";
import { Tile } from "@/club/frame/tile";
import { ONLINE_PATHS } from "../paths";
import { useReturnToMatch } from "../return-to-match";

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
