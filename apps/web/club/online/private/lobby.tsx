import { MAX_PLAYERS } from "@playpath/game-core/cards";
import { Play } from "lucide-react";
import { useTranslations } from "next-intl";
import { ClubButton } from "@/club/frame/button";
import { Panel } from "@/club/frame/page";
import { RoomPage } from "../room/room-page";
import { SeatList } from "../room/seat-list";
import type { Seated } from "../room/seated";
import { Invitation } from "./invitation";

export function Lobby(seated: Seated) {
  const t = useTranslations("club.online.private");
  const { view, own, room, follower } = seated;
  const count = view.seats.filter(({ status }) => status === "present").length;
  return (
    <RoomPage {...seated}>
      <div className="grid grid-cols-1 items-start gap-5 md:grid-cols-2 md:gap-8">
        {room.code && <Invitation code={room.code} />}
        <Panel className="flex flex-col gap-4">
          <h2 aria-live="polite" className="font-bold text-lg">
            {t("players", { count, most: MAX_PLAYERS })}
          </h2>
          <SeatList {...seated} />
          {own.host && (
            <ClubButton
              tone="brass"
              icon={Play}
              disabled={count < 2 || !room.live}
              onActivate={() => follower.send({ type: "start" })}
              className="min-h-18"
            >
              <span className="text-2xl">{t("start")}</span>
            </ClubButton>
          )}
          <p className="text-center text-muted">
            {t(own.host ? (count < 2 ? "needsTwo" : "whenReady") : "hostStarts")}
          </p>
        </Panel>
      </div>
    </RoomPage>
  );
}
