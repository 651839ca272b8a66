import { Handshake, Pause, Play, UsersRound } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { ACTIVITIES } from "@/activities/playables";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { CoverArt } from "@/kits/cards/board/cover-art";
import type { BoardAppearance } from "@/kits/cards/board/props";
import { SetWords } from "@/kits/cards/group-table";
import { ownSeat } from "@/kits/cards/room/drive-match";
import { useRoom } from "@/kits/cards/room/use-room";
import type { Assignment } from "@/learner/program/agenda";
import { useSocket } from "@/learner/socket";
import { Action } from "@/shared/access/action";
import { Control } from "@/shared/access/control";
import { Settling } from "@/shared/access/settling";
import { GoHome, Stop } from "@/shared/play/buttons";
import { Emblem, Message } from "@/shared/play/message";
import { useBackButton } from "@/shared/play/use-back-button";
import { useStrings } from "@/shared/speech/strings";
import type { OwedStop } from "./owed-stop";
import { RoomScreen } from "./room-screen";

interface GroupVisitProps {
  roomId: string;
  stop: OwedStop["stop"] | null;
  assignments: readonly Assignment[];
  onStop(stop: OwedStop["stop"]): void;
  onGone(): void;
}

/**
 * From joining a room to leaving it. After Stop it shows nothing, and stays until the room knows.
 * @lazy
 */
export function GroupVisit({ roomId, stop, assignments, onStop, onGone }: GroupVisitProps) {
  const t = useStrings();
  const socket = useSocket();
  const [ending, setEnding] = useState<"stopped" | "completed" | null>(null);
  const [hasSat, setHasSat] = useState(false);
  // Following a room takes a seat at each reconnection, so it ends with the visit.
  const following = useRoom(ending && !stop ? null : socket, roomId);
  const { follower, room } = following ?? {};
  const { status, heldFor } = (room && ownSeat(room)) ?? {};
  const turnedAway = Boolean(room?.turnedAway);
  if (status === "present" && !hasSat) setHasSat(true);
  // A stop is delivered whatever has become of the room or the seat.
  if (!ending && !stop) {
    if (heldFor || (hasSat && status === "out")) setEnding("stopped");
    else if (room?.view?.closed || turnedAway) setEnding("completed");
  }

  const gone = useEffectEvent(onGone);
  useEffect(() => {
    if (!stop) return;
    if (turnedAway) gone();
    else void follower?.send({ type: "leave", reason: stop }).then(() => gone());
  }, [stop, turnedAway, follower]);

  // Whoever stopped and came back sits again as soon as that round is over.
  const maySit = !stop && !ending && status === "out" && room?.view?.phase !== "playing";
  useEffect(() => {
    if (maySit) follower?.rejoin();
  }, [maySit, follower]);

  if (stop) return null;
  if (ending) {
    return (
      <Settling interruption={ending}>
        {" "}
        <Message emblem={<Emblem icon={UsersRound} />} title={t(`end.${ending}.title`)}>
          <GoHome onActivate={onGone} />
        </Message>
      </Settling>
    );
  }
  // A learner who needs textures or a flat board in SET needs them in a group too.
  const prescribed = assignments.find(({ activity }) => ACTIVITIES[activity]?.usesCards);
  const cards = (prescribed?.settings as { appearance: Partial<BoardAppearance> } | undefined)
    ?.appearance;
  return (
    <SetWords>
      <OwnPause onStop={() => onStop("learner_stop")}>
        <RoomScreen {...{ following, cards, onStop }} />
      </OwnPause>
    </SetWords>
  );
}

/** The browser's Back pauses this learner alone. They keep their seat, and the others play on. */
function OwnPause({ onStop, children }: { onStop(): void; children: ReactNode }) {
  const t = useSetStrings();
  const shell = useStrings();
  const [paused, setPaused] = useState(false);
  useBackButton(() => setPaused(true));
  if (!paused) return children;
  return (
    <Message
      emblem={<Emblem icon={Pause} />}
      title={shell("pause.title")}
      body={t("set.room.goes_on")}
    >
      <Action icon={Play} tone="primary" shape="wide" scanFirst onActivate={() => setPaused(false)}>
        {shell("pause.carry_on")}
      </Action>
      <Stop onActivate={onStop} />
    </Message>
  );
}

/** @lazy */
export function GroupTile({ onChoose }: { onChoose(): void }) {
  return (
    <Control
      scanFirst
      onActivate={onChoose}
      className="relative flex size-full animate-fade-in cursor-pointer select-none flex-col rounded-picture border-3 border-primary bg-card p-1.5 text-start shadow-soft"
    >
      <span className="block aspect-4/3 enlarged:aspect-16/9 large-cards:aspect-16/9 w-full overflow-hidden rounded-[20px] sm:aspect-16/9">
        <CoverArt />
      </span>
      {/* It tells this tile from SET's own without reading. */}
      <span className="absolute end-3 top-3 grid size-11 place-items-center rounded-full bg-card text-primary sm:size-14">
        <Handshake aria-hidden size="62%" />
      </span>
      <SetWords>
        <Words />
      </SetWords>
    </Control>
  );
}

function Words() {
  const t = useSetStrings();
  return (
    <span className="px-3 pt-3 pb-2 font-bold text-xl sm:text-2xl">{t("set.group.title")}</span>
  );
}
