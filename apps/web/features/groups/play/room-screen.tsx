import type { SetSettings } from "@playpath/game-core/set";
import { Square, WifiOff } from "lucide-react";
import { useEffect } from "react";
import { useAccessProfile } from "@/features/access/profile";
import { useStrings } from "@/features/play/content/strings";
import { keepAwake } from "@/features/play/offline/wake-lock";
import { Action } from "@/features/play/screens/action";
import { useSetStrings } from "@/features/set/board/card-name";
import { Strip } from "@/features/set/play/strip";
import { ownSeat } from "@/features/set/room/drive-match";
import { type Following, useAtTable } from "@/features/set/room/use-room";
import { Round } from "./round";
import { useNote } from "./use-note";
import { WaitingRoom } from "./waiting-room";

interface RoomScreenProps {
  following: Following | null;
  cards: SetSettings["appearance"] | undefined;
  onStop(): void;
}

/** Stop keeps its place, and its focus, whatever the room is doing. */
export function RoomScreen({ following, cards, onStop }: RoomScreenProps) {
  const t = useSetStrings();
  const shell = useStrings();
  const { highContrast, largeCards, reducedMotion } = useAccessProfile();
  const { note, tell } = useNote();
  useEffect(keepAwake, []);

  const room = following?.room;
  const view = room?.view ?? null;
  const own = room && ownSeat(room);
  const dealtIn = own?.status === "present" && own.player !== null;
  const playing = useAtTable(dealtIn ? view : null);
  const cardSize = largeCards ? "large" : "medium";
  return (
    <main className="grid h-[calc(100dvh-var(--dwell-rail-height,0px))] grid-cols-[minmax(0,1fr)_auto] grid-rows-[minmax(0,1fr)_auto] gap-6 overflow-clip px-4 pt-7 pb-4 sm:px-6 sm:pb-6 [@media(height<32rem)]:gap-y-1 [@media(height<32rem)]:pb-2">
      <div
        data-stage
        className="col-span-2 -m-2 overflow-y-auto overscroll-contain p-2 [@media(height<32rem)]:col-span-1"
      >
        {playing && following && view && own ? (
          <Round
            key={view.round}
            {...{ view, own, tell }}
            follower={following.follower}
            appearance={{ ...cards, highContrast, reducedMotion, cardSize }}
          />
        ) : (
          <WaitingRoom view={view} own={own} />
        )}
      </div>
      <div role="status" className="col-start-1 flex min-h-12 items-center justify-center sm:ps-30">
        {view && !room?.live ? (
          <p className="flex items-center gap-3 text-lg text-muted">
            <WifiOff aria-hidden className="shrink-0" />
            {t("set.group.reconnecting")}
          </p>
        ) : (
          playing && note && <Strip {...note} />
        )}
      </div>
      <Action
        icon={Square}
        urgent
        onActivate={onStop}
        className="touch-none self-end [@media(height<32rem)]:col-start-2 [@media(height<32rem)]:row-span-2 [@media(height<32rem)]:row-start-1"
      >
        {shell("game.stop")}
      </Action>
    </main>
  );
}
