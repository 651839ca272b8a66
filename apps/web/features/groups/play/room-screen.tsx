import type { SetSettings } from "@playpath/game-core/set";
import { Square, WifiOff } from "lucide-react";
import { useEffect } from "react";
import { useAccessProfile } from "@/features/access/profile";
import { useStrings } from "@/features/play/content/strings";
import { over } from "@/features/play/fit/boxes";
import { Fitted } from "@/features/play/fit/fitted";
import { MoreRoom } from "@/features/play/fit/more-room";
import { packing, pageIn } from "@/features/play/fit/page";
import { pageRemedy } from "@/features/play/fit/remedy";
import { useViewport } from "@/features/play/fit/use-page";
import { keepAwake } from "@/features/play/offline/wake-lock";
import { Action } from "@/features/play/screens/action";
import { FeedbackNote, QUIET } from "@/features/play/screens/feedback-note";
import { useSetStrings } from "@/features/set/board/card-name";
import { cardSizeOn, FULL_TABLE } from "@/features/set/play/fit";
import { Strip } from "@/features/set/play/strip";
import { ownSeat } from "@/features/set/room/drive-match";
import { type Following, useAtTable } from "@/features/set/room/use-room";
import { DistressStop } from "./distress-stop";
import { layOutRoom, roomHolds } from "./layout";
import type { OwedStop } from "./owed-stop";
import { Round } from "./round";
import { useNote } from "./use-note";
import { WaitingRoom } from "./waiting-room";

interface RoomScreenProps {
  following: Following | null;
  cards: SetSettings["appearance"] | undefined;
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
