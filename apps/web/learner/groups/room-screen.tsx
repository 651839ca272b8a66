import { HeartCrack, WifiOff } from "lucide-react";
import { useEffect, useState } from "react";
import { useSetStrings } from "@/kits/cards/board/card-name";
import type { BoardAppearance } from "@/kits/cards/board/props";
import { FULL_TABLE, useCardsAsNeeded } from "@/kits/cards/guidance/fit";
import { type Note, Strip } from "@/kits/cards/guidance/strip";
import { ownSeat } from "@/kits/cards/room/drive-match";
import { type Following, useAtTable } from "@/kits/cards/room/use-room";
import { Control } from "@/shared/access/control";
import { useAccessProfile } from "@/shared/access/profile";
import { useVoice } from "@/shared/access/use-voice";
import { useTimeout } from "@/shared/browser/effects";
import { Fitted } from "@/shared/fit/fitted";
import { pageAdvice } from "@/shared/fit/frame-layout";
import { type Box, over, packing, pageIn } from "@/shared/fit/page";
import { Stop } from "@/shared/play/buttons";
import { FeedbackNote, QUIET } from "@/shared/play/feedback-note";
import { MoreRoom, useViewport } from "@/shared/play/viewport";
import { keepAwake } from "@/shared/play/wake-lock";
import { hush } from "@/shared/speech/speech";
import { useStrings } from "@/shared/speech/strings";
import { WaitingRoom } from "./company";
import type { OwedStop } from "./owed-stop";
import { layOutRoom, Round, roomHolds } from "./round";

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

const NOTE_MS = 5_000;

/** The latest news of the round, shown for a while and spoken once. */
function useNote() {
  const { say } = useVoice();
  const [note, setNote] = useState<Note | null>(null);
  useTimeout(note && NOTE_MS, () => setNote(null), note);
  useEffect(() => hush, []);

  function tell(news: Note): void {
    setNote(news);
    say(news.message);
  }
  return { note, tell };
}

/** The supporter's: no scan or dwell reaches it. */
function DistressStop({ box, onStop }: { box: Box; onStop(): void }) {
  const t = useStrings();
  return (
    <Control
      supporter
      urgent
      aria-label={t("panel.distress")}
      onActivate={onStop}
      style={over(box)}
      className="grid cursor-pointer place-items-center rounded-base border border-line-strong/60 bg-attention-soft text-attention"
    >
      <HeartCrack aria-hidden size={22} />
    </Control>
  );
}
