import { Flag, Globe, LogOut, RotateCw } from "lucide-react";
import { useTranslations } from "next-intl";
import { useState } from "react";
import { ClubButton } from "@/club/frame/controls";
import { GiveUpDialog, Panel, Room } from "@/club/frame/page";
import { ONLINE_PATHS, replacePage } from "@/club/paths";
import { useClub } from "@/club/store/club";
import { ownSeat } from "@/kits/cards/room/drive-match";
import { RoomMatch } from "@/kits/cards/room/room-match";
import { useAtTable, useRoom } from "@/kits/cards/room/use-room";
import { Heading } from "@/shared/access/heading";
import { useConnection } from "../connection";
import { ConnectionNotice } from "../online-page";
import { forgetMatch, useRememberMatch } from "../return-to-match";
import { Lobby, nameOf, playerAt, type Seated, Starting } from "./lobby";
import { Results } from "./results";

function Phase({ roomId, atTable, ...seated }: Seated & { roomId: string; atTable: boolean }) {
  const { phase, kind, round, result } = seated.view;
  if (atTable) return <OnlineMatch key={round} {...seated} />;
  if (phase === "over" && result?.placings.some(({ seat }) => seat === seated.own.number)) {
    return <Results {...seated} result={result} roomId={roomId} />;
  }
  return kind === "private" && phase !== "starting" ? (
    <Lobby {...seated} />
  ) : (
    <Starting {...seated} />
  );
}

function Visit({ roomId, rejoin }: { roomId: string; rejoin(): void }) {
  const t = useTranslations("club.online.leaving");
  const following = useRoom(useConnection().socket, roomId);
  const { view = null, turnedAway = null } = following?.room ?? {};
  const own = following && ownSeat(following.room);
  const atTable = useAtTable(view);
  const [leaving, setLeaving] = useState<"asked" | "gone" | null>(null);

  const between = view?.phase === "over" || (view?.kind === "private" && view.phase === "lobby");
  const atStake = Boolean(own && own.status !== "out" && !between && !turnedAway);
  const known = view !== null || turnedAway !== null;
  useRememberMatch(roomId, known ? atStake && leaving !== "gone" : null);
  if (leaving === "asked" && !atStake) setLeaving(null);

  function goBack(): void {
    forgetMatch(roomId);
    setLeaving("gone");
    replacePage(ONLINE_PATHS.hub);
  }

  /** Without a connection, the seat is forfeited when its grace period ends. */
  function giveUpSeat(): void {
    void following?.follower.send({ type: "leave", reason: "learner_stop" });
    // A paired match ends with this, and its result is worth staying for.
    if (view?.kind === "private" || !following?.room.live) goBack();
    else setLeaving(null);
  }

  if (leaving === "gone") return <Room>{null}</Room>;
  const ways = { rejoin, goBack };
  if (turnedAway === "full" || turnedAway === "in_play")
    return <Outside why={turnedAway} {...ways} />;
  if (turnedAway || (view?.closed && view.kind === "private"))
    return <Outside why="gone" {...ways} />;
  if (!following || !view || following.room.seat === null)
    return <Outside why="joining" {...ways} />;
  if (!own || (own.status === "out" && !view.closed && !atTable)) {
    return <Outside why="unseated" {...ways} />;
  }

  const leave = atStake ? () => setLeaving("asked") : giveUpSeat;
  return (
    <>
      <Phase {...following} {...{ view, own, leave, roomId, atTable }} />
      {leaving === "asked" && (
        <GiveUpDialog
          title={t("title")}
          body={t(view.kind === "ranked" || view.kind === "tournament" ? view.kind : "other")}
          keep={t("stay")}
          onKeep={() => setLeaving(null)}
        >
          <ClubButton icon={Flag} onActivate={giveUpSeat}>
            {t("forfeit")}
          </ClubButton>
        </GiveUpDialog>
      )}
    </>
  );
}

export function RoomScreen({ roomId }: { roomId: string }) {
  const [visit, setVisit] = useState(0);
  return <Visit key={`${roomId} ${visit}`} roomId={roomId} rejoin={() => setVisit(visit + 1)} />;
}

function OnlineMatch({ follower, room, view, own, leave }: Seated) {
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

interface OutsideProps {
  why: "joining" | "full" | "in_play" | "unseated" | "gone";
  rejoin(): void;
  goBack(): void;
}

/** For a player who has no seat in the room, or none yet. */
function Outside({ why, rejoin, goBack }: OutsideProps) {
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
