import type { Card, Claim, MatchEvent } from "@playpath/game-core/cards";
import type { RoomView, SeatView } from "@playpath/game-core/cards/online";
import clsx from "clsx";
import { Pause, UsersRound } from "lucide-react";
import { useState } from "react";
import { Board } from "@/kits/cards/board/board";
import { useSetStrings } from "@/kits/cards/board/card-name";
import type { BoardAppearance } from "@/kits/cards/board/props";
import { TimeLeft, useRound } from "@/kits/cards/group-table";
import { Explanation } from "@/kits/cards/guidance/explanation";
import { instructionHeight, tableHolds } from "@/kits/cards/guidance/fit";
import { Instruction } from "@/kits/cards/guidance/instruction";
import { type Note, useNoteWords } from "@/kits/cards/guidance/strip";
import { Fitted } from "@/shared/fit/fitted";
import { layOutFrame, type RoomAdvice, withinMargins } from "@/shared/fit/frame-layout";
import { type Box, cut, over, type Page } from "@/shared/fit/page";
import { Emblem } from "@/shared/play/message";
import { MoreRoom } from "@/shared/play/viewport";
import type { RoomFollower } from "@/shared/realtime/follow-room";
import { useStrings } from "@/shared/speech/strings";
import { Company, SharedCount, useSeatName } from "./company";

const DISTRESS_PX = 44;

function around(page: Page, stop: Box) {
  const { width, height, tight, gap, scale } = page;
  const whole = withinMargins(page);
  if (tight && width > height) {
    const [side, rest] = cut(whole, "end", stop.width, gap);
    const [strip, stage] = cut(rest, "top", 32, 4);
    const [distress, company] = cut(
      cut(side, "bottom", stop.height, gap)[1],
      "top",
      DISTRESS_PX,
      4,
    );
    return { company, distress, strip, stage };
  }
  const [row, rest] = cut(whole, "bottom", stop.height, gap);
  const [top, stage] = cut(rest, "top", width < 736 ? 68 : 40 + 16 * scale, 4);
  // The sign that a clinician is watching lies over the corner.
  const [corner, company] = cut(cut(top, "start", 24, 0)[1], "end", DISTRESS_PX, 4);
  const [distress] = cut(corner, "top", DISTRESS_PX, 0);
  return { company, distress, strip: cut(row, "end", stop.width, gap)[1], stage };
}

/** Stop is where the other games have it. */
export function layOutRoom(page: Page) {
  const { stop } = layOutFrame(page, false);
  const { company, distress, strip, stage } = around(page, stop);
  const [instruction, table] = cut(stage, "top", instructionHeight({ ...page, ...stage }), 4);
  return { company, distress, stage, instruction, table, strip, stop };
}

type RoomLayout = ReturnType<typeof layOutRoom>;

export const roomHolds = (page: Page, cards: number) =>
  tableHolds(layOutRoom(page).table, cards, 0, page);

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
