import { Globe, LogOut, Play, RotateCcw, Trophy } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubButton, ClubLink } from "@/club/frame/button";
import { ONLINE_PATHS, queuePath } from "../paths";
import type { Seated } from "./seated";

function Rematch({ view, own, room, follower, leave }: Seated) {
  const t = useTranslations("club.online");
  const present = view.seats.filter(({ status }) => status === "present");
  const keen = present.filter(({ wantsRematch }) => wantsRematch).length;
  return (
    <>
      <ClubButton
        tone="brass"
        icon={RotateCcw}
        disabled={own.wantsRematch || !room.live}
        onActivate={() => follower.send({ type: "rematch" })}
      >
        {t("result.rematch")}
      </ClubButton>
      {own.host && own.wantsRematch && keen > 1 && (
        <ClubButton icon={Play} onActivate={() => follower.send({ type: "start" })}>
          {t("result.startNow")}
        </ClubButton>
      )}
      <ClubButton tone="felt" icon={LogOut} onActivate={leave}>
        {t("room.leave")}
      </ClubButton>
      <p role="status" className="min-w-full text-center">
        {keen > 0 && t("result.keen", { keen, present: present.length })}{" "}
        {room.code && t("result.stillOpen", { code: room.code })}
      </p>
    </>
  );
}

export function WaysOn(seated: Seated) {
  const t = useTranslations("club.online.result");
  const { kind, closed } = seated.view;
  if (!closed) return <Rematch {...seated} />;
  return (
    <>
      {kind === "tournament" && (
        <ClubLink to={ONLINE_PATHS.tournaments} tone="brass" icon={Trophy}>
          {t("toTournament")}
        </ClubLink>
      )}
      {(kind === "quick" || kind === "ranked") && (
        <ClubLink to={queuePath(kind)} tone="brass" icon={RotateCcw}>
          {t("again")}
        </ClubLink>
      )}
      <ClubLink to={ONLINE_PATHS.hub} tone="felt" icon={Globe}>
        {t("toHub")}
      </ClubLink>
    </>
  );
}
