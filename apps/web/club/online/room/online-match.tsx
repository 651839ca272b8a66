import { LogOut } from "lucide-react";
import { useTranslations } from "next-intl";
import { useClub } from "@/club/store";
import { RoomMatch } from "@/kits/cards/room/room-match";
import { nameOf, playerAt, type Seated } from "./seated";

export function OnlineMatch({ follower, room, view, own, leave }: Seated) {
  const t = useTranslations("club");
  const { settings, appearance } = useClub();
  const { targetScore: count, timeLimitMs } = view.rules;
  const mostSets = t(timeLimitMs === null ? "play.goal.most" : "play.goal.mostInTime");
  return (
    <RoomMatch
      follower={follower}
      room={room}
      title={t(`online.room.kind.${view.kind}`)}
      goal={count === null ? mostSets : t("play.goal.race", { count })}
      playerOf={({ number, player, label }) =>
        playerAt(player ?? 0, number === own.number ? t("play.you") : nameOf(label))
      }
      preferences={{ ...settings, appearance }}
      menu={[{ label: t("online.room.leave"), icon: LogOut, onActivate: leave }]}
      menuNote={t("online.room.noPause")}
    />
  );
}
