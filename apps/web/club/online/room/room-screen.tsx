"use client";

import { useState } from "react";
import { Room } from "@/club/frame/page";
import { replacePage } from "@/club/navigation";
import { ownSeat } from "@/kits/cards/room/drive-match";
import { useAtTable, useRoom } from "@/kits/cards/room/use-room";
import { useConnection } from "../connection";
import { ONLINE_PATHS } from "../paths";
import { Lobby } from "../private/lobby";
import { forgetMatch, useRememberMatch } from "../return-to-match";
import { LeaveDialog } from "./leave-dialog";
import { OnlineMatch } from "./online-match";
import { Outside } from "./outside";
import { Results } from "./results";
import type { Seated } from "./seated";
import { Starting } from "./starting";

interface VisitProps {
  roomId: string;
  rejoin(): void;
}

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

function Visit({ roomId, rejoin }: VisitProps) {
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
        <LeaveDialog kind={view.kind} stay={() => setLeaving(null)} forfeit={giveUpSeat} />
      )}
    </>
  );
}

export function RoomScreen({ roomId }: { roomId: string }) {
  const [visit, setVisit] = useState(0);
  return <Visit key={`${roomId} ${visit}`} roomId={roomId} rejoin={() => setVisit(visit + 1)} />;
}
