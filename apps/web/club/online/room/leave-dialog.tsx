import type { RoomKind } from "@playpath/game-core/cards/online";
import { Flag, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubButton } from "@/club/frame/button";
import { ClubDialog } from "@/club/frame/dialog";

interface LeaveDialogProps {
  kind: RoomKind;
  stay(): void;
  forfeit(): void;
}

export function LeaveDialog({ kind, stay, forfeit }: LeaveDialogProps) {
  const t = useTranslations("club.online.leaving");
  return (
    <ClubDialog title={t("title")} onCancel={stay}>
      <p className="text-lg">{t(kind === "ranked" || kind === "tournament" ? kind : "other")}</p>
      <div className="flex flex-wrap gap-4 *:grow">
        <ClubButton tone="brass" icon={Play} onActivate={stay}>
          {t("stay")}
        </ClubButton>
        <ClubButton icon={Flag} onActivate={forfeit}>
          {t("forfeit")}
        </ClubButton>
      </div>
    </ClubDialog>
  );
}
