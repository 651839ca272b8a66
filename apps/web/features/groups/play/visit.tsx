import type { SetSettings } from "@playpath/game-core/set";
import { House, UsersRound } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useStrings } from "@/features/play/content/strings";
import { useLine } from "@/features/play/line";
import type { Assignment } from "@/features/play/program/agenda";
import { Action } from "@/features/play/screens/action";
import { Emblem, Message } from "@/features/play/screens/message";
import { ownSeat } from "@/features/set/room/drive-match";
import { useRoom } from "@/features/set/room/use-room";
import { SetWords } from "../table/set-words";
import { RoomScreen } from "./room-screen";

interface GroupVisitProps {
  roomId: string;
  stopped: boolean;
  assignments: readonly Assignment[];
  onStop(): void;
  onGone(): void;
}

/** From joining a room to leaving it. After Stop it shows nothing, and stays until the room knows. */
export function GroupVisit({ roomId, stopped, assignments, onStop, onGone }: GroupVisitProps) {
  const t = useStrings();
  const line = useLine();
  const [ending, setEnding] = useState<"stopped" | "completed" | null>(null);
  const [hasSat, setHasSat] = useState(false);
  // Following a room takes a seat at each reconnection, so it ends with the visit.
  const following = useRoom(ending ? null : line, roomId);
  const { follower, room } = following ?? {};
  const status = room && ownSeat(room)?.status;
  if (status === "present" && !hasSat) setHasSat(true);
  if (!ending && (room?.view?.closed || room?.turnedAway)) setEnding("completed");
  else if (!ending && hasSat && status === "out") setEnding("stopped");

  const gone = useEffectEvent(onGone);
  useEffect(() => {
    if (!stopped) return;
    if (ending) gone();
    else void follower?.send({ type: "leave", reason: "learner_stop" }).then(() => gone());
  }, [stopped, ending, follower]);

  // Whoever stopped and came back sits again as soon as that round is over.
  const maySit = !stopped && !ending && status === "out" && room?.view?.phase !== "playing";
  useEffect(() => {
    if (maySit) follower?.rejoin();
  }, [maySit, follower]);

  if (stopped) return null;
  if (ending) {
    return (
      <Message emblem={<Emblem icon={UsersRound} />} title={t(`end.${ending}.title`)}>
        <Action icon={House} tone="primary" shape="wide" className="min-w-64" onActivate={onGone}>
          {t("app.home")}
        </Action>
      </Message>
    );
  }
  // A learner who needs textures or a flat board in SET needs them in a group too.
  const prescribed = assignments.find(({ activity }) => activity === "set");
  const cards = (prescribed?.settings as SetSettings | undefined)?.appearance;
  return (
    <SetWords>
      <RoomScreen {...{ following, cards, onStop }} />
    </SetWords>
  );
}
