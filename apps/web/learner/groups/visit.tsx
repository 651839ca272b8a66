import { UsersRound } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { ACTIVITIES } from "@/activities/playables";
import type { BoardAppearance } from "@/kits/cards/board/appearance";
import { SetWords } from "@/kits/cards/group-table/set-words";
import { ownSeat } from "@/kits/cards/room/drive-match";
import { useRoom } from "@/kits/cards/room/use-room";
import { useSocket } from "@/learner/line";
import type { Assignment } from "@/learner/program/agenda";
import { GoHome } from "@/learner/screens/try-again";
import { Settling } from "@/shared/access/settling";
import { Emblem, Message } from "@/shared/play/message";
import { useStrings } from "@/shared/speech/strings";
import type { OwedStop } from "./owed-stop";
import { OwnPause } from "./own-pause";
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
