import type { Card, Claim, MatchEvent } from "@playpath/game-core/cards";
import type { RoomView, SeatView } from "@playpath/game-core/cards/online";
import clsx from "clsx";
import { Pause, UsersRound } from "lucide-react";
import { useState } from "react";
import type { BoardAppearance } from "@/kits/cards/board/appearance";
import { Board } from "@/kits/cards/board/board";
import { useSetStrings } from "@/kits/cards/board/card-name";
import { TimeLeft } from "@/kits/cards/group-table/time-left";
import { useRound } from "@/kits/cards/group-table/use-round";
import { Explanation } from "@/kits/cards/guidance/explanation";
import { Instruction } from "@/kits/cards/guidance/instruction";
import { type Note, useNoteWords } from "@/kits/cards/guidance/strip";
import { over } from "@/shared/fit/boxes";
import { Fitted } from "@/shared/fit/fitted";
import type { RoomAdvice } from "@/shared/fit/remedy";
import { Emblem } from "@/shared/play/message";
import { MoreRoom } from "@/shared/play/more-room";
import type { RoomFollower } from "@/shared/realtime/follow-room";
import { useStrings } from "@/shared/speech/strings";
import { Company, SharedCount, useSeatName } from "./company";
import type { RoomLayout } from "./layout";

interface RoundProps {
  follower: RoomFollower;
  view: RoomView;
  own: SeatView;
  appearance: Partial<BoardAppearance>;
  layout: RoomLayout;
  adviceFor(cards: number): RoomAdvice | null;
  tell(note: Note): void;
}

export function Round({ follower, view, own, appearance, layout, adviceFor, tell }: RoundProps) {
  const t = useSetStrings();
  const shell = useStrings();
  const wordsFor = useNoteWords();
  const nameOf = useSeatName(view);
  const [mistake, setMistake] = useState<readonly Card[] | null>(null);

  function noteOf({ player, valid, broken }: Claim): Note {
    const finder = view.seats.find((seat) => seat.player === player);
    if (finder && player !== own.player) {
      const message = t("set.group.found_by", { name: nameOf(finder) });
      return { kind: view.cooperative ? "right" : "taken", icon: UsersRound, message };
    }
    const kind = valid ? "right" : "wrong";
    return { kind, message: wordsFor(kind, broken) };
  }

  function hear(event: MatchEvent): void {
    if (event.type === "stale") {
      tell({ kind: "taken", icon: UsersRound, message: t("set.group.cards_gone") });
    } else if (event.type === "claimed") {
      tell(noteOf(event.claim));
      if (!event.claim.valid) setMistake(event.claim.cards);
    }
  }

  const { match, table } = useRound(follower, hear);
  const { paused, clock, rules, board } = match;
  const advice = adviceFor(board.length);
  const hidden = paused || advice !== null;
  return (
    <>
      {!advice && <Instruction task="all" replayed={0} box={layout.instruction} />}
      <Fitted
        as="div"
        style={over(layout.company)}
        className="content-center-safe flex flex-wrap items-center justify-center gap-x-4 gap-y-1 overflow-hidden text-lg/tight tight:gap-x-2"
      >
        <Company view={view} own={own} />
        {view.cooperative && <SharedCount view={view} />}
        {rules.timeLimitMs !== null && <TimeLeft clock={clock} limitMs={rules.timeLimitMs} />}
      </Fitted>
      {/* Hidden rather than removed, so that resuming needs no new deal. */}
      <div
        inert={hidden}
        style={over(layout.table)}
        className={clsx("touch-none rounded-picture", hidden && "opacity-0")}
      >
        <Board {...table} locked={table.locked || mistake !== null} appearance={appearance} />
      </div>
      {(hidden || mistake) && (
        <div style={over(advice || !paused ? layout.stage : layout.table)}>
          {advice ? (
            <MoreRoom advice={advice} />
          ) : paused ? (
            <div className="flex size-full animate-fade-in flex-col items-center justify-center gap-4">
              <Emblem icon={Pause} />
              <h2 className="font-bold text-3xl tight:text-xl">{shell("pause.title")}</h2>
            </div>
          ) : (
            mistake && (
              <Explanation
                claimed={mistake}
                dealt={[...mistake, ...board.filter((card) => card !== null)]}
                appearance={appearance}
                onNext={() => setMistake(null)}
              />
            )
          )}
        </div>
      )}
    </>
  );
}
