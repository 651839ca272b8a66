import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubButton } from "@/club/frame/button";
import { ClubDialog } from "@/club/frame/dialog";

/** What cannot be taken back. The match that `replace` gives up was begun in another tab. */
export type GivingUp = "restart" | "end" | "replace";

interface GiveUpDialogProps {
  how: GivingUp;
  keep(): void;
  giveUp(): void;
}

export function GiveUpDialog({ how, keep, giveUp }: GiveUpDialogProps) {
  const t = useTranslations("club.play.givingUp");
  return (
    <ClubDialog title={t(`${how}.title`)} onCancel={keep}>
      <p className="text-lg">{t(`${how}.body`)}</p>
      <div className="flex flex-wrap gap-4 *:grow">
        <ClubButton tone="brass" icon={Play} onActivate={keep}>
          {t("keep")}
        </ClubButton>
        <ClubButton onActivate={giveUp}>{t(`${how}.confirm`)}</ClubButton>
      </div>
    </ClubDialog>
  );
}
