import type { RoomView, SeatView } from "@playpath/game-core/cards/online";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { Heading } from "@/shared/access/heading";
import { useVoice } from "@/shared/access/use-voice";
import { useOnChange } from "@/shared/browser/effects";
import { Company, SharedCount } from "./company";

interface WaitingRoomProps {
  view: RoomView | null;
  own: SeatView | undefined;
}

function momentOf({ view, own }: WaitingRoomProps) {
  if (view?.phase === "starting") return "starting";
  if (view?.phase === "playing") return "next_round";
  return view?.phase === "over" && own && own.player !== null ? "over" : "waiting";
}

/** Before, between and after rounds. It names no winner. */
export function WaitingRoom({ view, own }: WaitingRoomProps) {
  const t = useSetStrings();
  const { say } = useVoice();
  const moment = momentOf({ view, own });
  const title = t(`set.group.${moment}.title`);
  useOnChange(title, () => say(title));
  return (
    <div className="flex min-h-full animate-fade-in flex-col items-center justify-center gap-apart text-center text-xl">
      <Heading key={moment} className="text-balance font-bold text-3xl sm:text-4xl tight:text-2xl">
        {title}
      </Heading>
      {view && moment === "over" && view.cooperative && <SharedCount view={view} />}
      {view && (
        <Company large view={moment === "over" ? view : { ...view, match: null }} own={own} />
      )}
      <p className="text-balance text-muted">{t(`set.group.${moment}.body`)}</p>
    </div>
  );
}
