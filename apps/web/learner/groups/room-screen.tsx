import { Square, WifiOff } from "lucide-react";
import { useEffect } from "react";
import type { BoardAppearance } from "@/kits/cards/board/appearance";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { cardSizeOn, FULL_TABLE } from "@/kits/cards/guidance/fit";
import { Strip } from "@/kits/cards/guidance/strip";
import { ownSeat } from "@/kits/cards/room/drive-match";
import { type Following, useAtTable } from "@/kits/cards/room/use-room";
import { Action } from "@/shared/access/action";
import { useAccessProfile } from "@/shared/access/profile";
import { over } from "@/shared/fit/boxes";
import { Fitted } from "@/shared/fit/fitted";
import { packing, pageIn } from "@/shared/fit/page";
import { pageRemedy } from "@/shared/fit/remedy";
import { FeedbackNote, QUIET } from "@/shared/play/feedback-note";
import { MoreRoom } from "@/shared/play/more-room";
import { useViewport } from "@/shared/play/use-page";
import { keepAwake } from "@/shared/play/wake-lock";
import { useStrings } from "@/shared/speech/strings";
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
  const shell = useStrings();
  const profile = useAccessProfile();
  const { highContrast, reducedMotion } = profile;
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
  const remedyFor = (cards: number) => pageRemedy((on) => roomHolds(on, cards), viewport, profile);
  const remedy = remedyFor(FULL_TABLE);
  return (
    <main {...packing(page)} className="game-frame relative">
      {playing && following && view && own ? (
        <Round
          key={view.round}
          {...{ view, own, tell, layout, remedyFor }}
          follower={following.follower}
          appearance={{ ...cards, highContrast, reducedMotion, cardSize: cardSizeOn(page) }}
        />
      ) : (
        <Fitted
          as="div"
          data-stage
          style={over(layout.stage)}
          className="overflow-y-auto text-base"
        >
          {remedy ? <MoreRoom remedy={remedy} /> : <WaitingRoom view={view} own={own} />}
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
      <Action
        icon={Square}
        urgent
        shape="fitted"
        onActivate={() => onStop("learner_stop")}
        style={over(layout.stop)}
      >
        {shell("game.stop")}
      </Action>
    </main>
  );
}
