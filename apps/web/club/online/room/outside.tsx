import { Globe, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubButton } from "@/club/frame/button";
import { Panel, Room } from "@/club/frame/page";
import { Heading } from "@/shared/access/heading";
import { ConnectionNotice } from "../notice";

interface OutsideProps {
  why: "joining" | "full" | "in_play" | "unseated" | "gone";
  rejoin(): void;
  goBack(): void;
}

/** For a player who has no seat in the room, or none yet. */
export function Outside({ why, rejoin, goBack }: OutsideProps) {
  const t = useTranslations("club.online");
  return (
    <Room className="justify-center">
      <Panel className="mx-auto flex w-full max-w-lg flex-col gap-4 text-center">
        <Heading key={why} className="font-extrabold text-3xl tracking-tight">
          {t(`outside.${why}.title`)}
        </Heading>
        <p className="text-lg">{t(`outside.${why}.body`)}</p>
        <ConnectionNotice />
        {why !== "joining" && why !== "gone" && (
          <ClubButton tone="brass" icon={RotateCw} onActivate={rejoin}>
            {t("outside.rejoin")}
          </ClubButton>
        )}
        <ClubButton icon={Globe} onActivate={goBack}>
          {t("result.toHub")}
        </ClubButton>
      </Panel>
    </Room>
  );
}
