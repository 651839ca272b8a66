import { WifiOff } from "lucide-react";
import { useEffect } from "react";
import type { BoardAppearance } from "@/kits/cards/board/appearance";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { FULL_TABLE, useCardsAsNeeded } from "@/kits/cards/guidance/fit";
import { Strip } from "@/kits/cards/guidance/strip";
import { ownSeat } from "@/kits/cards/room/drive-match";
import { type Following, useAtTable } from "@/kits/cards/room/use-room";
import { Stop } from "@/learner/screens/try-again";
import { useAccessProfile } from "@/shared/access/profile";
import { over } from "@/shared/fit/boxes";
import { Fitted } from "@/shared/fit/fitted";
import { packing, pageIn } from "@/shared/fit/page";
import { pageAdvice } from "@/shared/fit/remedy";
import { FeedbackNote, QUIET } from "@/shared/play/feedback-note";
import { MoreRoom } from "@/shared/play/more-room";
import { useViewport } from "@/shared/play/use-page";
import { keepAwake } from "@/shared/play/wake-lock";
import { DistressStop } from "./distress-stop";
import { layOutRoom, roomHolds } from "./layout";
import type { OwedStop } from "./owed-stop";
import { Round } from "./round";
import { useNote } from "./use-note";
import { WaitingRoom } from "./waiting-room";

interface RoomScreenProps {
  following: Following | null;
  cards: Partial<BoardAppearance> | undefined;
  onStop(stop: OwedStop["stop"]): void;
}

/** Stop keeps its place, and its focus, whatever the room is doing. */
export function RoomScreen({ following, cards, onStop }: RoomScreenProps) {
  const t = useSetStrings();

  const profile = useAccessProfile();
  const appearance = useCardsAsNeeded(cards);
  const { note, tell } = useNote();
  useEffect(keepAwake, []);

  const room = following?.room;
  const view = room?.view ?? null;
  const own = room && ownSeat(room);
  const dealtIn = own?.status === "present" && own.player !== null;
  const playing = useAtTable(dealtIn ? view : null);
  const viewport = useViewport();
  const page = pageIn(viewport, profile);
  const layout = layOutRoom(page);
  const adviceFor = (cards: number) => pageAdvice((on) => roomHolds(on, cards), viewport, profile);
  const advice = adviceFor(FULL_TABLE);
  return (
    <main {...packing(page)} className="game-frame relative">
      {playing && following && view && own ? (
        <Round
          key={view.round}
          {...{ view, own, tell, layout, adviceFor, appearance }}
          follower={following.follower}
        />
      ) : (
        <Fitted
          as="div"
          data-stage
          style={over(layout.stage)}
          className="overflow-y-auto text-base"
        >
          {advice ? <MoreRoom advice={advice} /> : <WaitingRoom view={view} own={own} />}
        </Fitted>
      )}
      <div role="status" style={over(layout.strip)}>
        {view && !room?.live ? (
          <FeedbackNote icon={WifiOff} tint={QUIET} message={t("set.group.reconnecting")} written />
        ) : (
          playing && note && <Strip {...note} />
        )}
      </div>
      <DistressStop box={layout.distress} onStop={() => onStop("distress")} />
      <Stop shape="fitted" onActivate={() => onStop("learner_stop")} style={over(layout.stop)} />
    </main>
  );
}
