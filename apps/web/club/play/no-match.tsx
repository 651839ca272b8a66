import { House, Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { type ReactNode, useEffect } from "react";
import { ClubButton, ClubLink } from "@/club/frame/button";
import { Panel, Room } from "@/club/frame/page";
import { CLUB_PATHS } from "@/club/paths";
import { Heading } from "@/shared/access/heading";
import type { Unusable } from "./save-format";
import { storeMatch } from "./saved-match";

interface NoticeProps {
  reason: Unusable | "none" | "displaced";
  children: ReactNode;
}

function Notice({ reason, children }: NoticeProps) {
  const t = useTranslations("club.play");
  return (
    <Room className="items-center justify-center">
      <Panel className="grid w-full max-w-md gap-4 text-center">
        <Heading className="font-extrabold text-2xl">{t(`absent.${reason}.title`)}</Heading>
        <p>{t(`absent.${reason}.body`)}</p>
        {children}
        <ClubLink to={CLUB_PATHS.menu} icon={House}>
          {t("menu")}
        </ClubLink>
      </Panel>
    </Room>
  );
}

export function NoMatch({ reason }: { reason: Unusable | "none" }) {
  const t = useTranslations("club.play");
  useEffect(() => {
    if (reason !== "none") storeMatch(null);
  }, [reason]);
  return (
    <Notice reason={reason}>
      <ClubLink to={CLUB_PATHS.modes} icon={Play} tone="brass">
        {t("newMatch")}
      </ClubLink>
    </Notice>
  );
}

export function Displaced({ reopen }: { reopen(): void }) {
  const t = useTranslations("club.play");
  return (
    <Notice reason="displaced">
      <ClubButton icon={Play} tone="brass" onActivate={reopen}>
        {t("playHere")}
      </ClubButton>
    </Notice>
  );
}
