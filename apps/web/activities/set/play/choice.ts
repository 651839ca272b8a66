import type { ResponseMode } from "@playpath/game-core";
import type { PuzzleView, SetInput } from "@playpath/game-core/set";

/** Choosing a card again puts it back. */
export const choiceOf = (
  { presentation, selected }: PuzzleView,
  slot: number,
  mode: ResponseMode,
): SetInput =>
  selected.includes(slot)
    ? { type: "deselect", presentation, slot }
    : { type: "select", presentation, slot, mode };
