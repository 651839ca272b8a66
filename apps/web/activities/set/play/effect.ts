import type { PuzzleView, Verdict } from "@playpath/game-core/set";
import type { SetEffect } from "@/kits/cards/sound/effects";

const OF_VERDICT: Record<Verdict, SetEffect> = {
  right: "valid",
  wrong: "invalid",
  shown: "hint",
  taken: "opponent",
  noted: "select",
};

const helpIn = ({ hinted, ruledOut }: PuzzleView) => hinted.length + ruledOut.length;

/** The sound of what has just happened on the table, if anything has. */
export function effectBetween(before: PuzzleView | null, now: PuzzleView | null): SetEffect | null {
  if (!now) return null;
  if (before?.board !== now.board) return "deal";
  const verdict = now.feedback?.verdict;
  if (verdict) return verdict === before.feedback?.verdict ? null : OF_VERDICT[verdict];
  if (helpIn(now) > helpIn(before)) return "hint";
  if (now.selected.length === before.selected.length) return null;
  return now.selected.length > before.selected.length ? "select" : "deselect";
}
