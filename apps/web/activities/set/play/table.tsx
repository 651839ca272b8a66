import type { ResponseMode } from "@playpath/game-core";
import type { PuzzleView, SetInput } from "@playpath/game-core/set";
import { Board } from "@/kits/cards/board/board";
import type { BoardAppearance, BoardFeedback } from "@/kits/cards/board/props";

const TOWARD_OPPONENT = { x: 0.5, y: -0.3 };

function feedbackOf({ presentation, feedback }: PuzzleView): BoardFeedback | null {
  if (!feedback || feedback.verdict === "shown" || feedback.verdict === "noted") return null;
  const { verdict, slots } = feedback;
  return {
    id: presentation,
    kind: verdict === "wrong" ? "invalid" : "valid",
    slots,
    toward: verdict === "taken" ? TOWARD_OPPONENT : undefined,
  };
}

interface TableProps {
  puzzle: PuzzleView;
  locked: boolean;
  appearance: Partial<BoardAppearance>;
  onArranged(rows: number[][]): void;
  send(input: SetInput): void;
}

export function Table({ puzzle, locked, appearance, onArranged, send }: TableProps) {
  const { board, cards, given, selected, hinted, ruledOut, feedback } = puzzle;
  const left = cards.flatMap((_, slot) => (ruledOut.includes(slot) ? [] : slot));
  // A set that the learner did not find stands out alone.
  const shown = feedback?.verdict === "shown" || feedback?.verdict === "taken";
  return (
    <div className="absolute inset-0 touch-none rounded-picture">
      <Board
        {...{ given, locked, appearance, onArranged }}
        slots={cards}
        deal={board}
        selected={feedback?.slots ?? selected}
        hinted={feedback ? [] : hinted}
        enabled={shown ? feedback.slots : left}
        feedback={feedbackOf(puzzle)}
        onSelect={(slot, mode) => send(choiceOf(puzzle, slot, mode))}
      />
    </div>
  );
}

/** Choosing a card again puts it back. */
export const choiceOf = (
  { presentation, selected }: PuzzleView,
  slot: number,
  mode: ResponseMode,
): SetInput =>
  selected.includes(slot)
    ? { type: "deselect", presentation, slot }
    : { type: "select", presentation, slot, mode };
